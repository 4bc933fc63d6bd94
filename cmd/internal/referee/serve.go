package referee

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/go-parlor/parlor/game"
	"github.com/go-parlor/parlor/internal/text"
)

const (
	bufferSize    = 64 << 10
	maxRemembered = 1024
)

// server answers requests. Where a game has a Parse, no reply depends on an earlier request.
type server struct {
	games game.Set

	// remembered spares parsing the positions that a client was just given. It
	// is sound because a position's text always reads back as that position.
	remembered map[string]game.State
	// pinned holds the positions of games with no Parse, which cannot be read back.
	pinned map[string]game.State

	// The decoder of line is kept for its buffer, until a bad line leaves something in it.
	line    bytes.Reader
	decoder *json.Decoder
}

func newServer(games game.Set) *server {
	return &server{games: games, remembered: map[string]game.State{}, pinned: map[string]game.State{}}
}

// serve answers each line until the input ends.
func (v *server) serve(ctx context.Context, in io.Reader, out io.Writer) error {
	reader, writer := bufio.NewReaderSize(in, bufferSize), bufio.NewWriterSize(out, bufferSize)
	encoder := newEncoder(writer)
	var line []byte
	for {
		// Replies wait only while another whole request is at hand.
		if waiting, _ := reader.Peek(reader.Buffered()); bytes.IndexByte(waiting, '\n') < 0 {
			if err := writer.Flush(); err != nil {
				return err
			}
		}
		var err error
		line, err = readLine(reader, line[:0])
		if len(line) > text.MaxBytes || len(bytes.TrimSpace(line)) > 0 {
			err = cmp.Or(encoder.Encode(v.answerLine(ctx, line)), err)
		}
		if errors.Is(err, io.EOF) {
			return writer.Flush()
		} else if err != nil {
			return err
		}
	}
}

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // 7S>7H
	return encoder
}

// readLine appends a line to dst, or enough of it to show that it is too long.
func readLine(reader *bufio.Reader, dst []byte) ([]byte, error) {
	for {
		part, err := reader.ReadSlice('\n')
		if len(dst) <= text.MaxBytes {
			dst = append(dst, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return dst, err
		}
	}
}

func (v *server) answerLine(ctx context.Context, line []byte) reply {
	var q request
	if err := v.decode(line, &q); err != nil {
		v.decoder = nil
		r := failure(err)
		r.ID = q.ID
		return r
	}
	return v.answer(ctx, q)
}

func (v *server) decode(line []byte, q *request) error {
	if err := text.CheckSize(len(line)); err != nil {
		return err
	}
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
	v.line.Reset(line)
	if v.decoder == nil {
		v.decoder = json.NewDecoder(&v.line)
		v.decoder.DisallowUnknownFields()
	}
	before := v.decoder.InputOffset()
	err := v.decoder.Decode(q)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return syntax("the field %s cannot be that %.20s", wrong.Field, wrong.Value)
	}
	switch {
	case len(line) == 0 || line[0] != '{':
		return syntax(`a request is a JSON object on one line, such as {"op":"games"}`)
	case err != nil:
		return syntax("%.200s", strings.TrimPrefix(err.Error(), "syntax error: "))
	case int(v.decoder.InputOffset()-before) < len(line):
		return syntax("there is more on the line after the request")
	}
	return nil
}

func (v *server) answer(ctx context.Context, q request) reply {
	r, err := v.dispatch(ctx, q)
	if err != nil {
		r = failure(err)
	}
	r.ID = q.ID
	return r
}

func (v *server) dispatch(ctx context.Context, q request) (reply, error) {
	op, known := ops[q.Op]
	if !known {
		return reply{}, syntax("the op is %s, and must be one of %s", text.Quote(q.Op), strings.Join(slices.Sorted(maps.Keys(ops)), ", "))
	}
	// An ignored field could mislead: a seat, say, that masks nothing.
	takes := func(field string) bool { return slices.Contains(op.fields, field) }
	if field := q.stray(takes); field != "" {
		return reply{}, syntax("%s takes no %s", q.Op, field)
	}
	c := call{request: q, server: v}
	if takes("position") {
		var err error
		if c.state, err = v.parse(q.Position); err != nil {
			return reply{}, err
		}
	}
	return op.answer(c, ctx)
}

func (v *server) parse(position string) (game.State, error) {
	if s, ok := v.remembered[position]; ok {
		return s, nil
	}
	if s, ok := v.pinned[position]; ok {
		return s, nil
	}
	if position == "" {
		return game.State{}, syntax("the request needs a position, which start gives")
	}
	s, err := v.games.Parse(position)
	if err != nil && len(v.pinned) > 0 {
		err = fmt.Errorf("%w; in a game with no Parse, the referee knows only the positions that it has given", err)
	}
	return s, err
}

// summary is the reply that hands over a position.
func (v *server) summary(s game.State) reply {
	return reply{Position: v.remember(s), Turn: new(s.Turn()), Result: s.Result().String(), Scores: s.Scores()}
}

// remember returns the text by which a client can name a position.
func (v *server) remember(s game.State) string {
	data, err := s.MarshalText()
	if err != nil {
		return v.pin(s)
	}
	if len(v.remembered) == maxRemembered {
		clear(v.remembered)
	}
	position := string(data)
	v.remembered[position] = s
	return position
}

// pin names a position of a game with no Parse. Two may print alike, and are then numbered.
func (v *server) pin(s game.State) string {
	position := s.String()
	for n := 2; ; n++ {
		if other, taken := v.pinned[position]; !taken || other == s {
			v.pinned[position] = s
			return position
		}
		position = fmt.Sprintf("%v #%d", s, n)
	}
}
