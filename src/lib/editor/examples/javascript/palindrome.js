// Tells if text is a palindrome.
function isPalindrome(text) {
  if (text.length < 2) return true;
  if (text[0] !== text.at(-1)) return false;
  return isPalindrome(text.slice(1, -1));
}

console.log(isPalindrome('RACECAR'));
