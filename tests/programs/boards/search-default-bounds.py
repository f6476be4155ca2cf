def search(arr, target, low=0, high=None):
    if high is None:
        high = len(arr) - 1
    if low > high:
        return -1
    mid = (low + high) // 2
    if arr[mid] == target:
        return mid
    elif arr[mid] < target:
        return search(arr, target, mid + 1, high)
    else:
        return search(arr, target, low, mid - 1)

print(search([0, 1, 2, 3, 4, 5, 6, 7, 8], 5))
