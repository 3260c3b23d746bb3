# Past the owl, to the jackrabbit.
0 stick -0.3 0
0.7 stick 0 0
2.9 stick -0.15 0
3.3 stick 0 0
# Up to the stone's place, and down into the bed as it fills.
5.35 +left
5.42 +jump
5.54 -jump
5.8 -left
6.3 stick -0.25 0
7 stick -0.06 0
# Out, to the miner and the tortoise.
9.6 stick -0.6 0
9.6 +jump
9.9 -jump
9.97 stick 0 0
12.9 stick -0.3 0
13.95 stick 0 0
15.9 +jump
16 -jump
end 17.2
