package solver

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/budget"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/quoridor/internal/maze"
)

// tree is every position that can follow one, with its exact score.
type tree struct {
	positions []Position
	scores    []score
}

// slowTree backs scores up from the finished games until nothing changes.
func slowTree(cache *layouts, root Position) tree {
	t, index := tree{positions: []Position{root}}, map[Position]int{root: 0}
	var children [][]int
	for i := 0; i < len(t.positions); i++ {
		p := t.positions[i]
		children, t.scores = append(children, nil), append(t.scores, draw)
		if cache.size.Gap(p.Other.Pawn, goals[1-p.Turn]) == 0 {
			t.scores[i] = lossIn(0)
			continue
		}
		for _, m := range cache.of(p.Walls).appendMoves(nil, p) {
			next := p.next(m)
			if _, seen := index[next]; !seen {
				index[next], t.positions = len(t.positions), append(t.positions, next)
			}
			children[i] = append(children[i], index[next])
		}
	}
	for changed := true; changed; {
		changed = false
		for i := len(t.positions) - 1; i >= 0; i-- {
			best := lossIn(0)
			for _, child := range children[i] {
				best = max(best, t.scores[child].before())
			}
			changed, t.scores[i] = changed || best != t.scores[i], best
		}
	}
	return t
}

// crowdedGame places most of the walls that fit, since the bounds are at their
// most delicate where walls would be illegal and pawns cannot pass.
func crowdedGame(rng *rand.Rand) (layouts, Position) {
	width := 2 + rng.IntN(4)
	height := 3 + rng.IntN(min(7, 20/width-2))
	cache := newLayouts(maze.Size{Width: uint8(width), Height: uint8(height)}, 1<<20)
	p := Position{Mover: Seat{maze.CellAt(rng.IntN(width), 0), 1}, Other: Seat{maze.CellAt(rng.IntN(width), height-1), 1}}
	for spare := 3 + rng.IntN(4); ; {
		var walls []maze.Wall
		for w := range cache.of(p.Walls).legalWalls(p).All {
			walls = append(walls, w)
		}
		if len(walls) <= spare {
			p.Mover.Left, p.Other.Left = uint8(rng.IntN(3)), uint8(rng.IntN(3))
			return cache, p
		}
		p.Walls = p.Walls.Or(walls[rng.IntN(len(walls))].Set())
	}
}

func checkShortcuts(t gametest.T, cache layouts, root Position) {
	all, proofs := slowTree(&cache, root), newTable(MinMemory)
	for i, p := range all.positions {
		l, exact := cache.of(p.Walls), all.scores[i]
		k, _ := p.key(l)
		// The table holds the exact scores of mirror images and of other hands.
		known, _ := proofs.find(k)
		proofs.add(entry{k, interval{exact, exact}, noMove, 1})
		for _, target := range []score{winIn(999), survives(1000)} {
			known = known.and(l.bounds(p, target))
		}
		if exact < known.low || exact > known.high {
			t.Fatalf("%+v on %v scores %d, outside %v", p, cache.size, exact, known)
		}
	}
}

func TestShortcutsAreSound(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		cache, root := crowdedGame(gametest.Rand(rapid.Uint64().Draw(t, "seed")))
		checkShortcuts(t, cache, root)
	})
}

// The path from b4 doubles back, so that one wall would cross it twice. That
// wall is illegal at first, but not once the pawn is round the bend.
func TestWallAcrossAPathTwice(t *testing.T) {
	walls := maze.Walls{H: 0x2000009, V: 0x30c00} // a1h d1h b4h c2v d2v a3v b3v
	root := Position{Walls: walls, Mover: Seat{maze.CellAt(1, 3), 0}, Other: Seat{maze.CellAt(3, 1), 1}}
	checkShortcuts(t, newLayouts(maze.Size{Width: 5, Height: 5}, 1<<20), root)
}

// With too short a look ahead a fort may fail, but it never holds a lost game.
func TestFortIsSound(t *testing.T) {
	built := 0
	gametest.Check(t, func(t *rapid.T) {
		rng := gametest.Rand(rapid.Uint64().Draw(t, "seed"))
		cache, root := crowdedGame(rng)
		root.Mover.Left, root.Other.Left = min(root.Mover.Left, 1), min(root.Other.Left, 1)
		exact, work := slowTree(&cache, root).scores[0], budget.New(t.Context(), 0, 0)
		for defender, itsScore := range []score{exact, -exact} {
			holds := newProver(cache.size, &work, 8<<20).holds(root, uint8(defender), 2+2*rng.IntN(4))
			if holds && itsScore < draw {
				t.Fatalf("seat %d has a fort in %+v on %v, which it loses", defender, root, cache.size)
			}
			if holds {
				built++
			}
		}
	})
	if built == 0 {
		t.Error("no fort was built")
	}
}

func TestTableKeepsItsEntriesAsItGrows(t *testing.T) {
	proofs, rng := newTable(7*pageBytes), gametest.Rand(1)
	var kept []entry
	for i := range 300 {
		e := entry{key{maze.Walls{H: rng.Uint64()}, 1, hands{}}, interval{score(i), decided}, Move(i % maze.Cells), 1}
		proofs.add(e)
		kept = append(kept, e)
	}
	forgotten := int(proofs.forgotten)
	for _, pages := range []int{2, 4, 7} {
		proofs.grow(func() bool { return true })
		missing := 0
		for _, e := range kept {
			if known, best := proofs.find(e.key); known != e.known || best != e.best {
				missing++
			}
		}
		gametest.Equal(t, "the pages", len(proofs.pages), pages)
		gametest.Equal(t, "the entries missing", missing, forgotten)
	}
}

func TestSizesAreNotUnderstated(t *testing.T) {
	for typ, bytes := range map[reflect.Type]uintptr{
		reflect.TypeFor[page]():   uintptr(pageBytes),
		reflect.TypeFor[layout](): layoutBytes,
	} {
		if typ.Size() > bytes {
			t.Errorf("a %v takes %d bytes, and counts for %d", typ, typ.Size(), bytes)
		}
	}
}
