package main

import (
	"context"
	"math"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/search"
)

const (
	side     = 5
	cells    = side * side
	patterns = 2 * 3 * 3 * 3 * 3 * 3 // of a line: see weightsOf
)

// model is linear: each rank, file and diagonal looks up its pattern of marks in
// one table, and the weights that they find add up.
type model struct {
	lines [][]int // their cells, numbered as actions are
	table [patterns]weights
}

type weights struct {
	value  float64
	policy [side]float64 // for each cell of the line
}

func newModel() *model {
	m := new(model)
	for _, step := range []board.Cell{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: -1, Row: 1}} {
		for i := range cells {
			c := board.Cell{Col: i % side, Row: i / side}
			if before := (board.Cell{Col: c.Col - step.Col, Row: c.Row - step.Row}); before.In(side, side) {
				continue
			}
			var line []int
			for ; c.In(side, side); c.Col, c.Row = c.Col+step.Col, c.Row+step.Row {
				line = append(line, c.Row*side+c.Col)
			}
			if len(line) >= 3 {
				m.lines = append(m.lines, line)
			}
		}
	}
	return m
}

// weightsOf reads a line in base 3, after a leading 1 that tells lengths apart.
func (m *model) weightsOf(line []int, observation []float32) *weights {
	mine, theirs, pattern := observation[:cells], observation[cells:], 1
	for _, cell := range line {
		pattern = 3*pattern + int(mine[cell]+2*theirs[cell])
	}
	return &m.table[pattern]
}

func (m *model) evaluate(observation []float32) (logits [cells]float64, value float64) {
	for _, line := range m.lines {
		w := m.weightsOf(line, observation)
		value += w.value
		for i, cell := range line {
			logits[cell] += w.policy[i]
		}
	}
	return logits, math.Tanh(value)
}

// predict is a [search.Model].
func (m *model) predict(_ context.Context, queries []search.Query) error {
	for _, q := range queries {
		logits, value := m.evaluate(q.Observation)
		for i, action := range q.Legal {
			q.Logits[i] = float32(logits[action])
		}
		q.SetValue(float32(value))
	}
	return nil
}

// learn takes one step of gradient descent toward a target.
func (m *model) learn(t search.Target) {
	const policyRate, valueRate = 0.02, 0.001
	logits, value := m.evaluate(t.Observation)
	total := 0.0
	for _, action := range t.Legal {
		total += math.Exp(logits[action])
	}
	var shortfall [cells]float64
	for i, action := range t.Legal {
		shortfall[action] = float64(t.Policy[i]) - math.Exp(logits[action])/total
	}
	for _, line := range m.lines {
		w := m.weightsOf(line, t.Observation)
		w.value += valueRate * (float64(t.Payoffs[0]+t.Value)/2 - value)
		for i, cell := range line {
			w.policy[i] += policyRate * shortfall[cell]
		}
	}
}
