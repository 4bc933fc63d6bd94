package rooms

import (
	"bytes"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
	"pgregory.net/rapid"

	"github.com/go-parlor/parlor/internal/gametest"
)

const testPageSize = 4096

func openUnsynced(path string) *bbolt.DB {
	return gametest.Must(bbolt.Open(path, 0o600, &bbolt.Options{NoSync: true, NoGrowSync: true, PageSize: testPageSize}))
}

// edit stores rooms of some sizes in one commit. Size 0 removes a room.
func edit(db *bbolt.DB, sizes map[int]int) error {
	return db.Update(func(tx *bbolt.Tx) error {
		bucket, err := tx.CreateBucketIfNotExists(roomsBucket)
		for room, size := range sizes {
			switch id := fmt.Sprintf("room%012d", room); {
			case err != nil:
			case size == 0:
				err = bucket.Delete([]byte(id))
			default:
				err = bucket.Put([]byte(id), gametest.Must(seal(id, storedRoom{Save: strings.Repeat("e2 ", size)})))
			}
		}
		return err
	})
}

// readAll returns the rooms of a file, and the warnings about it.
func readAll(path string) (rooms map[string]storedRoom, warnings string, err error) {
	var said strings.Builder
	if err := inspect(path, log.New(&said, "", 0)); err != nil {
		return nil, "", err
	}
	s := store{openUnsynced(path)}
	defer s.db.Close() //nolint:errcheck // it is a scratch file
	// Damage that slipped through could also break a write.
	if err := edit(s.db, map[int]int{999: 1}); err != nil {
		return nil, "", err
	}
	rooms = map[string]storedRoom{}
	err = s.each(func(id string, g storedRoom, err error) {
		if rooms[id] = g; err != nil {
			fmt.Fprintln(&said, err)
		}
	})
	return rooms, said.String(), err
}

// damages yields a file cut, zeroed and changed in many places.
func damages(whole []byte, yield func(name string, damaged []byte)) {
	rng := rand.New(rand.NewPCG(1, 0))
	changed := func(at int, to ...byte) []byte {
		damaged := bytes.Clone(whole)
		copy(damaged[at:], to)
		return damaged
	}
	for page := 0; page < len(whole); page += testPageSize {
		yield(fmt.Sprint("cut at ", page), whole[:page])
		yield(fmt.Sprint("cut at ", page+100), whole[:page+100])
		yield(fmt.Sprint("zeros at ", page), changed(page, make([]byte, testPageSize)...))
		yield(fmt.Sprint("ones at ", page+headerSize), changed(page+headerSize, bytes.Repeat([]byte{255}, 512)...))
		yield(fmt.Sprint("no elements at ", page), changed(page+10, 0, 0))
		for at := page; at < page+160; at++ {
			if at < page+2*headerSize || rng.IntN(10) == 0 {
				yield(fmt.Sprint("a bit of ", at), changed(at, whole[at]^1<<rng.IntN(8)))
			}
		}
	}
}

func TestDamageIsRefusedOrToldOf(t *testing.T) {
	for shape, commits := range map[string][]map[int]int{
		"inline": {{1: 5}, {2: 5}},
		"tree":   {{1: 300, 2: 300, 3: 2000, 4: 300, 5: 300, 6: 300}, {7: 300}},
	} {
		path := filepath.Join(t.TempDir(), "arcade.db")
		db := openUnsynced(path)
		for _, sizes := range commits {
			gametest.NoError(t, edit(db, sizes))
		}
		gametest.NoError(t, db.Close())
		whole := gametest.Must(os.ReadFile(path))
		want, warnings, err := readAll(path)
		gametest.NoError(t, err)
		gametest.Equal(t, "the warnings about a sound file", warnings, "")

		damages(whole, func(name string, damaged []byte) {
			name = shape + ", " + name
			gametest.NoError(t, os.WriteFile(path, damaged, 0o600))
			switch got, warnings, err := readAll(path); {
			case err != nil:
				gametest.ErrorIs(t, err, bolterrors.ErrInvalid)
				gametest.Equal(t, name+": untouched", bytes.Equal(gametest.Must(os.ReadFile(path)), damaged), true)
			case warnings == "":
				gametest.Equal(t, name+": the rooms, with no warning", got, want)
			}
		})
	}
}

func TestWhateverBboltWritesIsSound(t *testing.T) {
	path := filepath.Join(t.TempDir(), "arcade.db")
	sizes := rapid.MapOfN(rapid.IntRange(0, 300), rapid.SampledFrom([]int{0, 1, 300, 2000}), 0, 80)
	rapid.Check(t, func(r *rapid.T) {
		db := openUnsynced(path)
		defer os.Remove(path) //nolint:errcheck // it is a scratch file
		defer db.Close()      //nolint:errcheck // likewise
		expireAll := map[int]int{}
		for room := range 301 {
			expireAll[room] = 0
		}
		for _, commit := range append(rapid.SliceOfN(sizes, 1, 8).Draw(r, "commits"), expireAll) {
			gametest.NoError(t, edit(db, commit))
			if lostMeta, err := checkFile(db); lostMeta || err != nil {
				r.Fatalf("a lost meta page: %t, and the error %v", lostMeta, err)
			}
		}
	})
}

func TestOpenLeavesABadFileUntouched(t *testing.T) {
	path := filepath.Join(t.TempDir(), "arcade.db")
	db := openUnsynced(path)
	gametest.NoError(t, db.Update(func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket([]byte("accounts"))
		return err
	}))
	gametest.NoError(t, db.Close())
	foreign := gametest.Must(os.ReadFile(path))
	for mention, contents := range map[string][]byte{"another program's": foreign, "cut short": foreign[:3*testPageSize]} {
		gametest.NoError(t, os.WriteFile(path, contents, 0o600))
		_, err := Open(Options{File: path, Limits: DefaultLimits()})
		gametest.ErrorIs(t, err, bolterrors.ErrInvalid, "cannot keep rooms in "+path, mention)
		gametest.Equal(t, "the file", gametest.Must(os.ReadFile(path)), contents)
	}
}
