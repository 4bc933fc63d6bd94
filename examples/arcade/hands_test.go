package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"github.com/go-parlor/parlor/internal/gametest"
)

// The page tells a double press by its events' times. Tests set those, so that the machine's speed has no say.
const (
	leisurely = 2 * time.Second
	hasty     = 150 * time.Millisecond
)

// after moves the tab's clock on, and returns it as an event's time.
func (b *tab) after(pause time.Duration) proto.TimeSinceEpoch {
	b.now = b.now.Add(pause)
	return proto.TimeSinceEpoch(float64(b.now.UnixMilli()) / 1000)
}

func target(name string) string { return fmt.Sprintf("[data-target=%q]", name) }

func (b *tab) middleOf(selector string) (p proto.Point) {
	b.t.Helper()
	b.await(selector)
	gametest.Must(fmt.Sscan(b.eval(`(() => {
		$(%q).scrollIntoView({ block: "nearest" });
		const box = $(%[1]q).getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2].join(" ");
	})()`, selector), &p.X, &p.Y))
	return p
}

func (b *tab) hover(selector string) {
	b.t.Helper()
	b.hoverAt(b.middleOf(selector))
}

func (b *tab) hoverAt(p proto.Point) {
	b.t.Helper()
	b.call(proto.InputDispatchMouseEvent{Type: proto.InputDispatchMouseEventTypeMouseMoved, X: p.X, Y: p.Y, Timestamp: b.after(0)})
}

// click uses the real mouse or finger, so it hits whatever is on top.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.clickAt(b.middleOf(selector), leisurely)
}

func (b *tab) clickAt(p proto.Point, pause time.Duration) {
	b.t.Helper()
	b.eval(`window.clicked = false`)
	b.stroke(pause, p)
	if b.touch { // a tap's click comes later than its touches
		b.until("window.clicked !== false")
	}
}

// noteClicks runs before the page's scripts, so it hears even of a click that they drop.
const noteClicks = `addEventListener("click", () => window.clicked = true, { capture: true })`

// drag carries one thing to another, by way of the point between them.
func (b *tab) drag(from, to string) {
	b.t.Helper()
	start, end := b.middleOf(from), b.middleOf(to)
	b.stroke(leisurely, start, start.Add(end).Scale(0.5), end)
}

// stroke puts the mouse's button or a finger down at the first of some points, and lifts it at the last.
func (b *tab) stroke(pause time.Duration, path ...proto.Point) {
	b.t.Helper()
	const step = 20 * time.Millisecond
	if b.touch {
		touch := func(kind proto.InputDispatchTouchEventType, pause time.Duration, at ...proto.Point) {
			points := []*proto.InputTouchPoint{}
			for _, p := range at {
				points = append(points, &proto.InputTouchPoint{X: p.X, Y: p.Y})
			}
			b.call(proto.InputDispatchTouchEvent{Type: kind, TouchPoints: points, Timestamp: b.after(pause)})
		}
		touch(proto.InputDispatchTouchEventTypeTouchStart, pause, path[0])
		for _, p := range path[1:] {
			touch(proto.InputDispatchTouchEventTypeTouchMove, step, p)
		}
		touch(proto.InputDispatchTouchEventTypeTouchEnd, step)
		return
	}
	mouse := func(kind proto.InputDispatchMouseEventType, pause time.Duration, p proto.Point) {
		b.call(proto.InputDispatchMouseEvent{
			Type: kind, X: p.X, Y: p.Y, Button: proto.InputMouseButtonLeft, ClickCount: 1, Timestamp: b.after(pause),
		})
	}
	b.hoverAt(path[0])
	mouse(proto.InputDispatchMouseEventTypeMousePressed, pause, path[0])
	for _, p := range path[1:] {
		mouse(proto.InputDispatchMouseEventTypeMouseMoved, step, p)
	}
	mouse(proto.InputDispatchMouseEventTypeMouseReleased, step, path[len(path)-1])
}

var namedKeys = map[string]input.Key{
	"up": input.ArrowUp, "down": input.ArrowDown, "left": input.ArrowLeft, "right": input.ArrowRight,
	"enter": input.Enter, "space": input.Space, "esc": input.Escape, "tab": input.Tab,
	"backspace": input.Backspace, "home": input.Home, "end": input.End,
}

// press types keys, which are parted by spaces.
func (b *tab) press(keys string) {
	b.t.Helper()
	b.pressEvery(leisurely, keys)
}

func (b *tab) pressEvery(pause time.Duration, keys string) {
	b.t.Helper()
	for name := range strings.FieldsSeq(keys) {
		key, named := namedKeys[name]
		if !named {
			key = input.Key(name[0])
		}
		b.strike(key, pause)
	}
}

func (b *tab) strike(key input.Key, pause time.Duration) {
	b.t.Helper()
	down, up := key.Encode(proto.InputDispatchKeyEventTypeKeyDown, 0), key.Encode(proto.InputDispatchKeyEventTypeKeyUp, 0)
	down.Timestamp, up.Timestamp = b.after(pause), b.after(0)
	b.call(down)
	b.call(up)
}

// fill clicks a field and presses a key for each character, since inserted text would pass no key handler.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	b.click(selector)
	for _, character := range text {
		b.strike(input.Key(character), hasty)
	}
}
