var subsets = function (nums) {
  const all = [];
  const path = [];
  function explore(i) {
    if (i === nums.length) {
      all.push([...path]);
      return;
    }
    path.push(nums[i]);
    explore(i + 1);
    path.pop();
    explore(i + 1);
  }
  explore(0);
  return all;
};

console.log(JSON.stringify(subsets([4, 5, 6])));
