function ruler(height) {
  if (height === 0) return;
  ruler(height - 1);
  console.log('-'.repeat(height));
  ruler(height - 1);
}

ruler(3);
