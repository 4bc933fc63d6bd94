package accordion

import "github.com/go-parlor/parlor/internal/text"

// GobEncode returns the position's text, or nothing for the zero State.
func (s State) GobEncode() ([]byte, error) { return text.Gob(s) }

// GobDecode reads what GobEncode writes, and checks it as [Parse] does.
func (s *State) GobDecode(data []byte) error { return text.FromGob(s, data, Parse) }

// GobEncode returns the move's text, or nothing for the zero Move.
func (m Move) GobEncode() ([]byte, error) { return text.Gob(m) }

// GobDecode reads what GobEncode writes.
func (m *Move) GobDecode(data []byte) error { return text.FromGob(m, data, ParseMove) }
