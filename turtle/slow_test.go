package turtle_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/turtle"
)

// slowGame is the rules as plainly as they can be written: pawns walk a step
// at a time, and moves are text.
type slowGame struct {
	Board  *turtle.Board
	Tiles  []int
	Tokens []int
	Jailed []bool
	Active int
	Phase  string // roll, shortcut, steal, choose, rob or won
	Loot   int
}

func slowStart(players int, b *turtle.Board) slowGame {
	g := slowGame{Board: b, Tiles: slices.Repeat([]int{1}, players), Tokens: slices.Clone(b.StartTokens[:players]), Jailed: make([]bool, players)}
	g.beginTurn()
	return g
}

// slowOf reads a State through its accessors.
func slowOf(s turtle.State) slowGame {
	g := slowGame{Board: s.Config().Board, Active: int(s.Active()), Phase: s.Phase().String()}
	g.Loot, _ = s.Loot()
	for seat := range board.Seat(s.Players()) {
		g.Tiles, g.Tokens, g.Jailed = append(g.Tiles, s.Tile(seat)), append(g.Tokens, s.Tokens(seat)), append(g.Jailed, s.Jailed(seat))
	}
	return g
}

// moves lists a roll once for each face that shows it.
func (g slowGame) moves() (moves []string) {
	switch g.Phase {
	case "roll", "shortcut", "steal":
		for _, face := range slices.Sorted(slices.Values(g.Board.Die)) {
			moves = append(moves, fmt.Sprint("roll=", face))
		}
	case "choose":
		moves = []string{"shortcut", "long"}
	case "rob":
		for seat := range g.Tiles {
			if seat != g.Active {
				moves = append(moves, fmt.Sprint("rob=", seat))
			}
		}
	}
	return moves
}

// play returns the game after a legal move, and what happened.
func (g slowGame) play(move string) (slowGame, turtle.Effect) {
	g.Tiles, g.Tokens, g.Jailed = slices.Clone(g.Tiles), slices.Clone(g.Tokens), slices.Clone(g.Jailed)
	me, had := g.Active, g.Tokens[g.Active]
	e := turtle.Effect{Seat: board.Seat(me)}
	name, digits, _ := strings.Cut(move, "=")
	n, _ := strconv.Atoi(digits)
	switch {
	case name == "long":
		g.Phase = "roll"
	case name == "shortcut":
		g.Tokens[me] -= g.Board.ShortcutCost
		g.Phase = "shortcut"
	case name == "rob":
		g.rob(n, g.Loot, &e)
	case g.Phase == "steal" && len(g.Tiles) == 2:
		g.rob(1-me, n, &e)
	case g.Phase == "steal":
		g.Phase, g.Loot = "rob", n
	default:
		g.walk(n, &e)
	}
	e.Tokens = g.Tokens[me] - had
	return g, e
}

func (g *slowGame) walk(roll int, e *turtle.Effect) {
	b, me := g.Board, g.Active
	for step := 1; step <= roll; step++ {
		switch next := b.Tiles[g.Tiles[me]-1].Next; {
		case step == 1 && g.Phase == "shortcut":
			g.Tiles[me] = b.ShortcutTo
		case next != 0:
			g.Tiles[me] = next
		case g.Tiles[me] == len(b.Tiles):
			g.Tiles[me] = 1
		default:
			g.Tiles[me]++
		}
		tile := g.Tiles[me]
		e.Path = append(e.Path, tile)
		if tile == 1 && g.Tokens[me] >= b.TokensToWin {
			g.Phase, e.Won = "won", true
			return
		}
		e.Lapped = e.Lapped || tile == 1
		if tile == b.ShortcutFrom || b.Tiles[tile-1].Kind == turtle.TileStop {
			e.Stopped = step < roll
			break
		}
	}
	g.land(e)
}

func (g *slowGame) land(e *turtle.Effect) {
	tile := g.Board.Tiles[g.Tiles[g.Active]-1]
	g.add(g.Active, tile.Tokens)
	switch tile.Kind {
	case turtle.TileSteal:
		g.Phase, e.Steals = "steal", true
		return
	case turtle.TileJail:
		g.Jailed[g.Active], e.Jailed = true, true
	}
	g.endTurn(e)
}

func (g *slowGame) add(seat, tokens int) { g.Tokens[seat] = min(max(g.Tokens[seat]+tokens, 0), 9999) }

func (g *slowGame) rob(victim, loot int, e *turtle.Effect) {
	e.Robbed, e.Victim, e.Stolen = true, board.Seat(victim), min(loot, g.Tokens[victim])
	g.add(victim, -e.Stolen)
	g.add(g.Active, e.Stolen)
	g.Loot = 0
	g.endTurn(e)
}

func (g *slowGame) endTurn(e *turtle.Effect) {
	for {
		g.Active = (g.Active + 1) % len(g.Tiles)
		if !g.Jailed[g.Active] {
			break
		}
		g.Jailed[g.Active] = false
		e.Skipped = append(e.Skipped, board.Seat(g.Active))
	}
	g.beginTurn()
}

func (g *slowGame) beginTurn() {
	g.Phase = "roll"
	if g.Tiles[g.Active] == g.Board.ShortcutFrom && g.Tokens[g.Active] >= g.Board.ShortcutCost {
		g.Phase = "choose"
	}
}
