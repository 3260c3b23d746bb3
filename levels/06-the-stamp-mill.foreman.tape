# The fight with the foreman: a kick breaks its guard, and a deathblow follows.
start 0 333 -42 0 0 1
0 +right
1.3 -right
1.4 +heavy
1.5 -heavy
2.05 +heavy
2.15 -heavy
2.7 +attack
2.8 -attack
3.8 +right
5 -right
