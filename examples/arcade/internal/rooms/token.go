package rooms

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/hex"
	"net/http"
	"strings"
)

// Key is a secret that a client makes up, so that it can repeat a request whose
// reply was lost. A room's id and a seat's token follow from it, so the same Key
// gets the same [Ticket], even after a restart, and the server stores nothing more.
type Key string

const (
	minKey, maxKey = 16, 128

	idLength    = 16 // 80 bits: only those with the link can find a room
	tokenLength = 26
)

// orRandom checks a client's key, or makes one for a client that gave none.
func (k Key) orRandom() (Key, error) {
	switch {
	case k == "":
		return Key(rand.Text()), nil
	case len(k) < minKey || len(k) > maxKey:
		return "", refuse(http.StatusBadRequest, `a "key" is %d to %d characters that nobody can guess`, minKey, maxKey)
	}
	return k, nil
}

func (k Key) roomID() string { return strings.ToLower(k.derive("room")[:idLength]) }

func (k Key) token(roomID string) string { return k.derive("token " + roomID)[:tokenLength] }

func (k Key) derive(purpose string) string {
	sum := sha256.Sum256([]byte(purpose + "\n" + string(k)))
	return base32.StdEncoding.EncodeToString(sum[:])
}

// tokenHash returns what is kept of a token. The file cannot give a seat away, and
// the time that a comparison takes says nothing of the token.
func tokenHash(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
