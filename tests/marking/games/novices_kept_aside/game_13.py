# gumdrop game, homework 9
# the board is a list of stacks. each stack is one column and
# index 0 is the BOTTOM so when you delete something the rest slide down

import simplegraphics as sg
import random

flavors = ['red', 'cyan', 'gold', 'magenta']
W = 50

def ask_size():
    answer = input('Enter rows and columns separated by a space (like 6 8): ')
    parts = answer.split()
    return int(parts[0]), int(parts[1])

def pour(stacks, tall):
    for s in stacks:
        while len(s) < tall:
            s.append(random.choice(flavors))

def show(stacks, tall):
    sg.clear_canvas()
    x = W / 2
    for s in stacks:
        y = tall * W - W / 2
        for f in s:
            sg.set_color(f)
            sg.draw_filled_circle(x, y, 22)
            y = y - W
        x = x + W

def blob(stacks, x, h):
    same = [[x, h]]
    k = 0
    while k < len(same):
        for step in [[1,0], [-1,0], [0,1], [0,-1]]:
            nx = same[k][0] + step[0]
            nh = same[k][1] + step[1]
            if nx in range(len(stacks)) and nh in range(len(stacks[0])):
                if stacks[nx][nh] == stacks[x][h] and [nx, nh] not in same:
                    same.append([nx, nh])
        k = k + 1
    return same

def take_out(stacks, same):
    # go from the highest so the indexes dont shift
    same.sort()
    same.reverse()
    for x, h in same:
        del stacks[x][h]

def worth(n):
    if n < 5:
        return 10 * n
    if n < 10:
        return 50 * n
    return 100 * n

def main():
    tall, wide = ask_size()
    need = int(input('Points needed to win: '))
    stacks = []
    for i in range(wide):
        stacks.append([])
    pour(stacks, tall)
    sg.open_canvas(wide * W, tall * W)
    sg.set_background_color('black')
    have = 0
    while True:
        show(stacks, tall)
        if have >= need:
            break
        sg.wait_for_click()
        x = int(sg.get_last_click_x() / W)
        h = tall - 1 - int(sg.get_last_click_y() / W)
        if x >= wide or h < 0:
            continue
        same = blob(stacks, x, h)
        if len(same) == 1:
            print('that one is all alone')
        else:
            take_out(stacks, same)
            pour(stacks, tall)
            have = have + worth(len(same))
            print('score:', have)
    sg.set_color('white')
    sg.draw_string('WINNER', wide * W / 2, tall * W / 2, 28)
    sg.close_canvas_after_click()

main()
