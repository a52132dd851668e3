# Student 18
# assignment 7 (gumdrop)
from random import *

from simplegraphics import *


def mk(r,c):
	return [[randint(1,4) for j in range(c)] for i in range(r)]

def dr(b,s):
	clear_canvas()
	for i,row in enumerate(b):
		for j,v in enumerate(row):
			set_color(['red','green','blue','yellow'][v-1])
			draw_filled_circle(j*40+20,i*40+20,19)
	set_color('black')
	draw_string('Score',len(b[0])*40+50,20,12)
	draw_string(str(s),len(b[0])*40+50,45,16)

def grp(b,i,j,seen):
	seen.append((i,j))
	for di,dj in (1,0),(-1,0),(0,1),(0,-1):
		p=i+di;q=j+dj
		if 0<=p<len(b) and 0<=q<len(b[0]) and (p,q) not in seen and b[p][q]==b[i][j]:
			grp(b,p,q,seen)
	return seen

def grav(b,g):
	for j in range(len(b[0])):
		l=[b[i][j] for i in range(len(b)) if (i,j) not in g]
		for i in range(len(b)-1,-1,-1):
			if l: b[i][j]=l.pop()
			else: b[i][j]=randint(1,4)

def pts(n):
	if n>=10: return n*100
	if n>=5: return n*50
	return n*10

r=eval(input('# rows? '))
c=eval(input('# cols? '))
t=eval(input('max score? '))
b=mk(r,c)
s=0
open_canvas(c*40+100,r*40)
dr(b,s)
while s!=t:
	wait_for_click()
	i=int(get_last_click_y()/40);j=int(get_last_click_x()/40)
	if j<c:
		g=grp(b,i,j,[])
		if len(g)>1:
			s+=pts(len(g))
			grav(b,g)
			dr(b,s)
print('gg')
close_canvas()
