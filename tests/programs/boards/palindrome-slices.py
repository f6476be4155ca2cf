def isPalindrome(s):
    def toChars(s):
        return ''.join(c for c in s.lower() if c.isalpha())

    def isPal(s):
        if len(s) <= 1:
            return True
        return s[0] == s[-1] and isPal(s[1:-1])

    return isPal(toChars(s))

print(isPalindrome('Race car'))
