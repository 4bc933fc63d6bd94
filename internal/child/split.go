package child

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-parlor/parlor/internal/text"
)

// Split parts a command at its spaces, except inside single or double quotes.
// Nothing else is special, so a Windows path needs no escapes.
func Split(command string) (args []string, err error) {
	var (
		word    strings.Builder
		quote   rune
		started bool
	)
	for _, r := range command + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, started = r, true
		case quote != 0 || r != ' ':
			word.WriteRune(r)
			started = true
		case started:
			args, started = append(args, word.String()), false
			word.Reset()
		}
	}
	if quote != 0 {
		return nil, fmt.Errorf("a quote is not closed in %s", text.Quote(command))
	}
	if len(args) == 0 {
		return nil, errors.New("there is no command to run")
	}
	return args, nil
}
