# -*- coding: utf-8 -*-
count = 0

def move(n, a, b, c):
    global count
    if n == 1:
        count += 1
        print('第%d步：%s-->%s' % (count, a, c))
    else:
        move(n-1, a, c, b)  # 把上面的盘子移到b
        move(1, a, b, c)
        move(n-1, b, a, c)

num = eval(input('请输入汉诺塔的层数：'))
move(num, 'A', 'B', 'C')
print('一共移动了{}次'.format(count))
