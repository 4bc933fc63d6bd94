package cli

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/game/session"
	"github.com/go-parlor/parlor/internal/files"
)

// Start is the game that a command line chose.
type Start struct {
	game.Variant
	// More is the settings given on top of the variant's, by their listed names.
	More game.Settings
	// Text is that of -load or -position, and Source the file that it came from.
	Text, Source string

	dialect string
}

// Start reads GAME and the settings among the words, and returns the other
// words. GAME may be left out where a position names it, or there is only one.
func (c *Command) Start(words []string) (start *Start, rest []string, err error) {
	start = &Start{Text: c.position, Source: c.load, More: game.Settings{}, dialect: c.Dialect}
	if c.load != "" && c.position != "" {
		return nil, nil, Usage("give -load or -position, not both")
	}
	if c.load != "" {
		if start.Text, err = c.Read(c.load); err != nil {
			return nil, nil, err
		}
	}
	if words, err = start.findGame(c.env.Games, words); err != nil {
		return nil, nil, err
	}
	if len(words) > 0 && isVariant(start.Game, words[0]) {
		return nil, nil, Usage("a variant follows its game after a colon: %s:%s", start.Game.Name(), words[0])
	}
	if rest, err = c.readSettings(start, words); err != nil {
		return nil, nil, err
	}
	return start, rest, c.readConfig(start)
}

// Read returns the text of a file, or of standard input if the path is -.
func (c *Command) Read(path string) (string, error) {
	if path == "-" {
		return files.ReadAll(c.env.In)
	}
	return files.Read(path)
}

func (s *Start) findGame(games game.Set, words []string) (rest []string, err error) {
	err = fmt.Errorf("name a game, such as %s", games[0].Name())
	if len(words) > 0 {
		if s.Variant, err = games.Find(words[0]); err == nil {
			return words[1:], nil
		}
	}
	if rules, undetected := games.Detect(cmp.Or(s.Text, strings.Join(words, " "))); undetected == nil {
		s.Variant = rules.Variants()[0]
		return words, nil
	}
	if saved, unnamed := (session.Loader{Games: games}).Load(s.Text); unnamed == nil { // of a game with no Parse
		s.Variant = saved.State().Game().Variants()[0]
		return words, nil
	}
	if len(games) == 1 && (len(words) == 0 || !strings.HasPrefix(words[0], games[0].Name()+":")) {
		s.Variant = games[0].Variants()[0]
		return words, nil
	}
	if len(words) > 0 && isFile(words[0]) {
		err = fmt.Errorf("%w; to start from a file, put -load before it", err)
	}
	return nil, usageError{err}
}

// isVariant reports whether a word can only be meant as one of a game's variants.
func isVariant(rules *game.Game, word string) bool {
	if _, err := rules.Variant(word); err != nil {
		return false
	}
	_, err := rules.ParseMove(word)
	return err != nil && rules.CheckPlayer(word) != nil && !isFile(word)
}

// isSetting tells key=value from a move such as roll=4, a player such as
// minimax:depth=3 and a position.
func isSetting(rules *game.Game, word string) bool {
	key, _, found := strings.Cut(word, "=")
	if _, known := rules.Setting(key); known || !found {
		return found
	}
	_, err := rules.ParseMove(word)
	return err != nil && !strings.ContainsAny(key, ":/ 0123456789")
}

func (c *Command) readSettings(start *Start, words []string) (rest []string, err error) {
	typed := game.Settings{}
	for _, word := range words {
		if !isSetting(start.Game, word) {
			rest = append(rest, word)
			continue
		}
		key, value, _ := strings.Cut(word, "=")
		if key == "" {
			return nil, Usage("write a setting as key=value, with no space before or after the =")
		}
		if _, twice := typed[key]; twice {
			return nil, Usage("the setting %.50s is given twice", key)
		}
		setting, _ := start.Game.Setting(key)
		if path, marked := strings.CutPrefix(value, "@"); marked || setting.Kind == game.KindFile {
			if value, err = c.Read(path); err != nil {
				return nil, err
			}
		}
		typed[key] = value
	}
	if start.More, err = start.Game.Canonical(typed); err != nil {
		return nil, usageError{err}
	}
	return rest, nil
}

// readConfig lays the settings of -config under those that were typed.
func (c *Command) readConfig(start *Start) (err error) {
	object := c.config
	if object == "" {
		return nil
	}
	if !strings.HasPrefix(strings.TrimSpace(object), "{") {
		if object, err = c.Read(object); err != nil {
			return err
		}
	}
	settings, err := game.ParseSettings(object)
	if err == nil {
		settings, err = start.Game.Canonical(settings)
	}
	if err != nil {
		return fmt.Errorf("-config: %w", err)
	}
	maps.Copy(settings, start.More)
	start.More = settings
	return nil
}

// Record returns the game so far: the start, and any moves that were loaded.
func (s *Start) Record() (*game.Record, error) {
	// Settings come first, so that their errors are not laid at a file's door.
	first, err := s.Start(s.More)
	if err != nil {
		return nil, err
	}
	// A game with no Parse has its settings in a save's tags, which only a session reads.
	if _, noParse := first.MarshalText(); noParse != nil && strings.HasPrefix(s.Text, "[") {
		saved, err := s.Session(session.Options{})
		if err != nil {
			return nil, err
		}
		return saved.Record(), nil
	}
	record, err := s.Load(s.Text, s.dialect, s.More)
	return record, s.inSource(err)
}

// Session returns the game so far as a session. The options supply what the text does not say.
func (s *Start) Session(o session.Options) (*session.Session, error) {
	if _, err := s.Start(s.More); err != nil {
		return nil, err
	}
	loaded, err := session.Loader{Variant: s.Variant, Settings: s.More, Dialect: s.dialect, Options: o}.Load(s.Text)
	return loaded, s.inSource(err)
}

func (s *Start) inSource(err error) error {
	if err != nil && s.Source != "" {
		return fmt.Errorf("%s: %w", s.Source, err)
	}
	return err
}
