# Out of the den, until the puma comes down.
1.3 stick 0.12 0
2.2 stick 0 0
# A step towards him, and he is off. The spring sinks.
4.7 stick 0.3 0
4.9 stick 0.09 0
6.5 stick 0 0
# After him.
8.3 +right
8.55 +jump
8.68 -jump
9.1 +jump
9.35 -jump
end 10.2
