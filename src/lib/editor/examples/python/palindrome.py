def is_palindrome(text):
    """Tells if text is a palindrome."""
    if len(text) < 2:
        return True
    if text[0] != text[-1]:
        return False
    return is_palindrome(text[1:-1])


print(is_palindrome("RACECAR"))
