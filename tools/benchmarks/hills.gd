# Runs the course of course.json with Godot 3's own mover. Prints the microseconds of a move and of a whole physics
# frame, and the furthest right that it got.
extends SceneTree

const PIXELS = 32.0  # To the metre. Godot's margins are made for pixels.
const INTERRUPTED = 500  # Microseconds. A frame this long lost the processor, and is left out.

var course
var body = KinematicBody2D.new()
var velocity = Vector2()
var step = 0
var furthest = 0.0
var frame_start = 0
var move_time = 0
var frames = 0
var moves_total = 0.0
var frames_total = 0.0


func in_pixels(point):
	return Vector2(point[0], -point[1]) * PIXELS


func add_body(new_body, shape):
	new_body.shape_owner_add_shape(new_body.create_shape_owner(new_body), shape)
	root.add_child(new_body)


func _initialize():
	var file = File.new()
	file.open("course.json", File.READ)
	course = parse_json(file.get_as_text())
	Engine.iterations_per_second = int(course.hz)

	var segments = PoolVector2Array()
	for i in course.outline.size():
		segments.append(in_pixels(course.outline[i - 1]))
		segments.append(in_pixels(course.outline[i]))
	var ground = ConcavePolygonShape2D.new()
	ground.segments = segments
	add_body(StaticBody2D.new(), ground)

	var box = RectangleShape2D.new()
	box.extents = in_pixels(course.size).abs() / 2
	body.position = in_pixels(course.spawn) - Vector2(0, 2 * box.extents.y)
	add_body(body, box)


func _iteration(delta):
	var now = OS.get_ticks_usec()
	if step > 0 and now - frame_start < INTERRUPTED:
		frames += 1
		frames_total += now - frame_start
		moves_total += move_time
	frame_start = now

	var jumping = step % int(course.hz) == 0
	velocity.x = course.speed * PIXELS * (1 if step < course.steps / 2 else -1)
	velocity.y = -course.jump_speed * PIXELS if jumping else velocity.y + course.gravity * PIXELS * delta
	var snap = Vector2() if jumping else Vector2(0, PIXELS / 4)
	var before = OS.get_ticks_usec()
	velocity = body.move_and_slide_with_snap(velocity, snap, Vector2.UP, true)
	move_time = OS.get_ticks_usec() - before

	furthest = max(furthest, body.position.x / PIXELS)
	step += 1
	if step == course.steps:
		print("lap: %f %f %f" % [moves_total / frames, frames_total / frames, furthest])
		quit()
