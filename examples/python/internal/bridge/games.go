package bridge

import (
	"github.com/go-parlor/parlor"
	"github.com/go-parlor/parlor/game"
)

type listing struct {
	Name     string            `json:"name"`
	Title    string            `json:"title"`
	Rules    string            `json:"rules"`
	Notation string            `json:"notation"`
	Variants []string          `json:"variants"`
	Settings map[string]string `json:"settings"`
	Players  []string          `json:"players"`
}

func listGames(nothing, *arrays) (all value[[]listing], _ error) {
	for _, g := range parlor.Games() {
		settings := map[string]string{}
		for _, s := range g.Settings() {
			settings[s.Name] = s.Usage()
		}
		all.Value = append(all.Value, listing{
			Name: g.Name(), Title: g.Title(), Rules: g.HowToPlay(), Notation: g.Notation(),
			Variants: texts(g.Variants()), Settings: settings, Players: g.PlayerNames(),
		})
	}
	return all, nil
}

type startRequest struct {
	Game     string
	Settings game.Settings
}

func start(q startRequest, _ *arrays) (summary, error) {
	if len(q.Settings) == 0 {
		return summarizeOr(parlor.Start(q.Game))
	}
	variant, err := parlor.Games().Find(q.Game)
	if err != nil {
		return summary{}, err
	}
	return summarizeOr(variant.Start(q.Settings))
}

func summarizeOr(s game.State, err error) (summary, error) {
	if err != nil {
		return summary{}, err
	}
	return summarize(s), nil
}

func readRecord(q struct{ Text string }, _ *arrays) (record, error) {
	g, err := parlor.Games().Detect(q.Text)
	if err != nil {
		return record{}, err
	}
	r, err := g.ParseRecord(q.Text, "")
	if err != nil {
		return record{}, err
	}
	return recordOf(r), nil
}
