package game

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/text"
)

// Kind is what a setting's value is.
type Kind int

// The kinds, each with a method of [Settings] that reads it.
const (
	KindNumber  Kind = iota // a whole number
	KindNumbers             // one or more, between commas or spaces
	KindTruth               // true or false, yes or no, on or off
	KindSize                // a width and a height, as in 5x5
	KindText                // anything: the game reads it
	KindFile                // text that usually comes from a file
)

// Setting describes one of a game's settings. Help, errors and forms all come from it.
type Setting struct {
	Name  string
	Alias string // another name for it
	Kind  Kind
	Help  string // what it means, where the name does not say
	// Min and Max bound a KindNumber, unless both are 0. If 0 is out of range,
	// it stands for the default, as in a Config.
	Min, Max int
	Default  string // as it would be typed; "" leaves the setting out
}

// Usage returns the setting's help, range and default in one line.
func (s Setting) Usage() string {
	usage := s.Help
	if s.bounded() {
		usage = strings.TrimPrefix(fmt.Sprintf("%s, %d..%d", usage, s.Min, s.Max), ", ")
	}
	if s.Default != "" {
		usage += " (" + s.Default + ")"
	}
	return strings.TrimSpace(usage)
}

func (s Setting) bounded() bool { return s.Kind == KindNumber && (s.Min != 0 || s.Max != 0) }

// settle checks the setting's value among all, or gives it its default.
func (s Setting) settle(all Settings) error {
	if value, given := all[s.Name]; given && s.bounded() && s.Min > 0 {
		if n, err := number(value); err == nil && n == 0 {
			delete(all, s.Name)
		}
	}
	if !all.Has(s.Name) {
		if s.Default == "" {
			return nil
		}
		all[s.Name] = s.Default
	}
	if err := s.check(all[s.Name]); err != nil {
		return fmt.Errorf("setting %s: %w", s.Name, err)
	}
	return nil
}

func (s Setting) check(value string) (err error) {
	switch s.Kind {
	case KindNumber:
		var n int
		if n, err = number(value); err == nil && s.bounded() && (n < s.Min || n > s.Max) {
			err = fmt.Errorf("%w config: it is %d, and must be %d..%d", board.ErrInvalid, n, s.Min, s.Max)
		}
	case KindNumbers:
		_, err = numbers(value)
	case KindTruth:
		_, err = truth(value)
	case KindSize:
		_, _, err = size(value)
	case KindText, KindFile:
	}
	return err
}

func size(value string) (width, height int, err error) {
	word, _ := text.Word(value)
	across, up, _ := strings.Cut(strings.Replace(word, "×", "x", 1), "x")
	width, _ = text.Natural(strings.TrimSpace(across))
	height, _ = text.Natural(strings.TrimSpace(up))
	if width == 0 || height == 0 {
		return 0, 0, syntax("%s is not a size such as 5x5", text.Quote(value))
	}
	return width, height, nil
}

func number(value string) (int, error) {
	word, _ := text.Word(value)
	n, err := strconv.ParseInt(strings.TrimSuffix(word, ".0"), 10, 32) // as Python writes a float
	if err != nil {
		return 0, syntax("%s is not a whole number of up to nine digits", text.Quote(value))
	}
	return int(n), nil
}

func numbers(value string) ([]int, error) {
	clean, err := text.Clean(value)
	if err != nil {
		return nil, err
	}
	var list []int
	for word := range strings.FieldsFuncSeq(clean, func(r rune) bool { return strings.ContainsRune(" \n,;/[]", r) }) {
		n, err := number(word)
		if err != nil {
			return nil, err
		}
		list = append(list, n)
	}
	if len(list) == 0 {
		return nil, syntax("the list is empty; leave the setting out for its default")
	}
	return list, nil
}

func truth(value string) (bool, error) {
	switch fold(value) {
	case "true", "yes", "on", "1":
		return true, nil
	case "false", "no", "off", "0":
		return false, nil
	}
	return false, syntax("%s is neither true nor false", text.Quote(value))
}
