package ui

import (
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// target is the name of something to point at, such as cell:e2.
type target string

func (t target) of(kind string) (string, bool) { return strings.CutPrefix(string(t), kind+":") }

func (t target) index(kind string, count int) (int, bool) {
	digits, ok := t.of(kind)
	i, isNumber := text.Natural(digits)
	return i, ok && isNumber && i < count
}

func (t target) cell(width, height int) (board.Cell, bool) {
	name, ok := t.of("cell")
	c, err := board.ParseCell(name)
	return c, ok && err == nil && c.In(width, height)
}

var arrows = map[string]board.Cell{"up": {Row: 1}, "down": {Row: -1}, "left": {Col: -1}, "right": {Col: 1}}

// moved returns a cursor after a key, kept on a board. Any but an arrow leaves it in place.
func moved(c board.Cell, key string, width, height int) board.Cell {
	step := arrows[key]
	return board.Cell{Col: min(max(c.Col+step.Col, 0), width-1), Row: min(max(c.Row+step.Row, 0), height-1)}
}

func confirms(key string) bool { return key == "enter" || key == "space" }

// digit returns the index that a key from 1 up to count stands for.
func digit(key string, count int) (int, bool) {
	n, ok := text.Natural(key)
	return n - 1, ok && n >= 1 && n <= count
}
