// Package engine plays two-player Quoridor: a principal-variation search whose
// evaluation and move ordering come from a net.
package engine

import "github.com/go-parlor/parlor/quoridor/internal/position"

// Move is a move of the game.
type Move = position.Move
