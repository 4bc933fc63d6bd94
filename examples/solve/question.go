package main

import (
	"os"
	"strings"

	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/accordion"
	"github.com/go-parlor/parlor/examples/internal/cli"
	"github.com/go-parlor/parlor/game"
)

// question returns the game whose last position is to be solved.
func question(command *cli.Command, start *cli.Start, words []string) (record *game.Record, err error) {
	if words, err = takeText(command, start, words); err != nil {
		return nil, err
	}
	if start.Game.Name() == "accordion" && !dealt(start) {
		words = takeDeck(start, words)
		if _, err := parlor.Games().Detect(start.Text); err != nil && !dealt(start) {
			return nil, cli.Usage("give a deal number, cards, or a position whose stock has an order")
		}
	}
	preferSolvable(start)
	if record, err = start.Record(); err != nil || len(words) == 0 {
		return record, err
	}
	return game.Continue(record, strings.Join(words, " "), command.Dialect)
}

// takeText reads a first word that is a position or names a file.
func takeText(command *cli.Command, start *cli.Start, words []string) (rest []string, err error) {
	if start.Text != "" || len(words) == 0 {
		return words, nil
	}
	if _, err := start.Game.ParseMove(words[0]); err == nil {
		return words, nil
	}
	if _, err := os.Stat(words[0]); err == nil || words[0] == "-" {
		start.Source = words[0]
		start.Text, err = command.Read(words[0])
		return words[1:], err
	}
	if _, err := parlor.Games().Detect(words[0]); err == nil {
		start.Text = words[0]
		return words[1:], nil
	}
	return words, nil
}

func dealt(start *cli.Start) bool { return start.More["deal"] != "" || start.More["cards"] != "" }

// takeDeck makes a setting of a deal number or of cards that stand by themselves.
func takeDeck(start *cli.Start, words []string) (rest []string) {
	if start.Text != "" {
		if _, err := parlor.Games().Detect(start.Text); err != nil {
			start.More["cards"], start.Text = start.Text, ""
		}
		return words
	}
	n := 0
	for n < len(words) && !strings.ContainsAny(words[n], ">=→") && !strings.EqualFold(words[n], accordion.Deal().String()) {
		n++
	}
	switch deck := strings.Join(words[:n], " "); {
	case n == 0:
	case strings.Trim(strings.TrimPrefix(strings.ToLower(deck), "ms"), "#0123456789 ,-") == "":
		start.More["deal"] = deck
	default:
		start.More["cards"] = deck
	}
	return words[n:]
}

// preferSolvable changes two defaults: Accordion's line is laid out, which wins
// the same deals in fewer moves, and Turtle Burglars is for two.
func preferSolvable(start *cli.Start) {
	if _, err := parlor.Games().Detect(start.Text); err == nil {
		return
	}
	given := func(name string) bool { return start.More[name] != "" }
	switch start.String() {
	case "accordion":
		if start.Text == "" && !given("open") && !given("size") && !given("columns") {
			start.More["open"] = "true"
		}
	case "turtle":
		if !given("players") {
			start.More["players"] = "2"
		}
	}
}
