const solve = (disks, start, end, temp) => {
  if (disks === 1) {
    console.log(`disk ${disks}: ${start} => ${temp}`);
  } else {
    solve(disks - 1, start, temp, end);
    console.log(`disk ${disks}: ${start} => ${end}`);
    solve(disks - 1, temp, end, start);
  }
};

solve(3, 'A', 'C', 'B');
