package parlor

import (
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/linksix"
	"github.com/go-parlor/parlor/quinto"
	"github.com/go-parlor/parlor/quoridor"
	"github.com/go-parlor/parlor/turtle"
)

// Games returns Parlor's games, in a new slice.
func Games() game.Set {
	return game.Set{
		quoridor.Game(),
		quinto.Game(),
		accordion.Game(),
		linksix.Game(),
		turtle.Game(),
	}
}

// Start returns the first position of a game named as on the command line, such
// as "quinto" or "quoridor:four walls=3".
func Start(words string) (game.State, error) { return Games().Start(words) }

// Parse reads a position of any of the games.
func Parse(position string) (game.State, error) { return Games().Parse(position) }

// Load reads any text that names one of the games: a save, a record, a position
// or a record's JSON. See [session.Loader.Load].
func Load(text string) (*session.Session, error) { return session.Loader{Games: Games()}.Load(text) }
