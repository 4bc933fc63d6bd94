package board_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/go-parlor/parlor/board"
	"github.com/go-parlor/parlor/internal/gametest"
	"github.com/go-parlor/parlor/internal/text"
	"github.com/go-parlor/parlor/linksix"
)

// chatter is an endless game in which any word is a move.
type chatter struct{ name string }

func (chatter) Players() int                  { return 1 }
func (chatter) Turn() board.Seat              { return 0 }
func (chatter) Result() board.Result          { return board.Result{} }
func (chatter) AppendMoves(dst []word) []word { return append(dst, "hello") }
func (chatter) Check(word) error              { return nil }
func (c chatter) Next(word) chatter           { return c }

func (c chatter) MarshalText() ([]byte, error) { return []byte(c.name), nil }

func (c *chatter) UnmarshalText(data []byte) error {
	c.name = string(data)
	return nil
}

// word loses its capitals when it is read.
type word string

func (w *word) UnmarshalText(data []byte) error {
	*w = word(strings.ToLower(string(data)))
	return nil
}

// chatOf returns a record that write turns into so many bytes.
func chatOf(size int, write func(board.Record[chatter, word]) ([]byte, error)) *board.Record[chatter, word] {
	moves := slices.Repeat([]word{"hello"}, 100)
	short := gametest.Must(write(*recordOf(chatter{"x"}, moves...)))
	return recordOf(chatter{strings.Repeat("x", 1+size-len(short))}, moves...)
}

func TestRecordsAreWrittenOnlyUpToWhatCanBeRead(t *testing.T) {
	const longest = text.MaxBytes - len("\r\n")
	for _, write := range []func(board.Record[chatter, word]) ([]byte, error){
		board.Record[chatter, word].MarshalText,
		board.Record[chatter, word].MarshalJSON,
	} {
		gametest.Equal(t, "the length", len(gametest.Must(write(*chatOf(longest, write)))), longest)
		_, err := write(*chatOf(longest+1, write))
		gametest.ErrorIs(t, err, board.ErrInvalid, "100 moves", "4 MiB")
	}
}

func TestTheLongestJSONReadsBackIndented(t *testing.T) {
	record := chatOf(text.MaxBytes-len("\r\n"), board.Record[chatter, word].MarshalJSON)
	var loaded board.Record[chatter, word]
	gametest.NoError(t, json.Unmarshal(gametest.Must(json.MarshalIndent(record, "", "\t")), &loaded))
	gametest.Equal(t, "the moves", loaded.Len(), record.Len())
}

func TestJSONThatWouldNotReadBackIsRefused(t *testing.T) {
	_, err := json.Marshal(recordOf(chatter{}, word("hello")))
	gametest.ErrorIs(t, err, board.ErrInvalid, "would not read back")
	_, err = json.Marshal(recordOf(chatter{"x"}, word("Hello")))
	gametest.ErrorIs(t, err, board.ErrInvalid, "another game")
}

func TestRecordMarshalText(t *testing.T) {
	record := gametest.Must(linksix.ParseRecord("c3 d4"))
	gametest.Equal(t, "the text", string(gametest.Must(record.MarshalText())), record.String())
	for _, invalid := range []*linksix.Record{{}, board.NewRecord(linksix.State{})} {
		_, err := invalid.MarshalText()
		gametest.ErrorIs(t, err, board.ErrInvalid)
	}
}
