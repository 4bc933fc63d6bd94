package main

import (
	"fmt"
	"slices"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/examples/internal/table"
	"github.com/go-parlor/parlor/internal/cli"
)

// startNamed starts the game that the command line names.
func (a *app) startNamed(command *cli.Command, words []string) error {
	start, names, err := command.Start(words)
	if err != nil {
		return err
	}
	referee, err := a.refereeOf(start, command.Dialect)
	if err != nil {
		return err
	}
	if a.forever && len(names) == 0 {
		names = []string{"hard"}
	}
	if err := seatPlayers(referee, names); err != nil {
		return err
	}
	if a.forever && slices.ContainsFunc(referee.Seats(), func(p table.Player) bool { return p.Bot == "" }) {
		return cli.Usage("-forever is for bots, and seats no human")
	}
	a.sitDown(referee)
	if start.Source != "-" && command.Dialect == "" { // a save is not in a dialect
		a.continueFrom(start.Source)
	}
	return nil
}

func (a *app) refereeOf(start *cli.Start, dialect string) (*table.Referee, error) {
	if start.Text == "" && start.Source == "" {
		return table.NewReferee(table.Setup{Variant: start.String(), Settings: start.More}, a.rng)
	}
	record, err := start.Record()
	if err != nil {
		return nil, err
	}
	if _, err := parlor.Games().Detect(start.Text); err != nil || dialect != "" {
		return table.Resume(record, a.rng)
	}
	return table.Load(start.Text, a.rng) // which reads the seats too
}

// seatPlayers fills the seats in order, and those left over with the last name.
func seatPlayers(referee *table.Referee, names []string) error {
	seats := referee.Seats()
	if len(names) > len(seats) {
		return cli.Usage("there are %d players, and this game seats %d", len(names), len(seats))
	}
	for seat := 0; seat < len(seats) && len(names) > 0; seat++ {
		p, err := table.ParsePlayer(names[min(seat, len(names)-1)])
		if err != nil {
			return cli.Usage("%w", err)
		}
		p.Name = seats[seat].Name
		if err := referee.Sit(board.Seat(seat), p); err != nil {
			return err
		}
	}
	return nil
}

// tourStops are the games that -forever goes round when none is named.
var tourStops = []string{"quoridor", "quinto", "gridthuselah", "linksix", "turtle", "quoridor:four", "accordion:open"}

// tour starts the next game of the tour.
func (a *app) tour() {
	referee, err := table.NewReferee(table.Setup{Variant: tourStops[a.toured%len(tourStops)]}, a.rng)
	if err == nil {
		err = seatPlayers(referee, []string{"hard"})
	}
	if err != nil {
		panic(fmt.Sprint("tui: a stop of the tour is no game: ", err))
	}
	a.toured++
	a.sitDown(referee)
}
