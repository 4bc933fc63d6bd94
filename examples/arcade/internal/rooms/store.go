package rooms

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

var (
	roomsBucket = []byte("rooms")
	gamesBucket = []byte("games")
)

// store keeps each room as JSON under its id, and its earlier games under
// ID/NUMBER. When a write returns, it is on the disk.
type store struct{ db *bbolt.DB }

const lockTimeout = 200 * time.Millisecond

func openStore(path string, warnings *log.Logger) (store, error) {
	var db *bbolt.DB
	err := inspect(path, warnings)
	if err == nil {
		// The file holds every hand, so it is for its owner alone.
		db, err = bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockTimeout})
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return store{}, fmt.Errorf("another arcade is using %s", path)
	} else if err != nil {
		return store{}, fmt.Errorf("cannot keep rooms in %s: %w", path, err)
	}
	db.MaxBatchDelay = 5 * time.Millisecond // moves that come together share one sync
	err = db.Update(func(tx *bbolt.Tx) error {
		_, roomsErr := tx.CreateBucketIfNotExists(roomsBucket)
		_, gamesErr := tx.CreateBucketIfNotExists(gamesBucket)
		return errors.Join(roomsErr, gamesErr)
	})
	if err != nil {
		return store{}, errors.Join(err, db.Close())
	}
	return store{db}, nil
}

func gameKey(id string, number int) string { return fmt.Sprint(id, "/", number) }

func (s store) put(id string, c commit) error {
	room, err := seal(id, c.storedRoom)
	if err != nil {
		return err
	}
	return s.db.Batch(func(tx *bbolt.Tx) error {
		if err := putGames(tx.Bucket(gamesBucket), id, c); err != nil {
			return err
		}
		return tx.Bucket(roomsBucket).Put([]byte(id), room)
	})
}

func putGames(games *bbolt.Bucket, id string, c commit) error {
	if c.finished == "" {
		return nil
	}
	key := gameKey(id, c.number()-1)
	game, err := seal(key, storedGame{Save: c.finished})
	if err != nil {
		return err
	}
	err = games.Put([]byte(key), game)
	for _, number := range c.dropped {
		err = errors.Join(err, games.Delete([]byte(gameKey(id, number))))
	}
	return err
}

// game returns the save of one of a room's earlier games.
func (s store) game(id string, number int) (save string, err error) {
	err = s.db.View(func(tx *bbolt.Tx) error {
		key := gameKey(id, number)
		game, err := unseal[storedGame](key, tx.Bucket(gamesBucket).Get([]byte(key)))
		save = game.Save
		return err
	})
	return save, err
}

func (s store) remove(ids []string) error {
	return s.db.Update(func(tx *bbolt.Tx) (err error) {
		for _, id := range ids {
			err = errors.Join(err, tx.Bucket(roomsBucket).Delete([]byte(id)), removeGames(tx.Bucket(gamesBucket), id))
		}
		return err
	})
}

func removeGames(games *bbolt.Bucket, id string) error {
	prefix := []byte(id + "/")
	for {
		key, _ := games.Cursor().Seek(prefix)
		if !bytes.HasPrefix(key, prefix) {
			return nil
		}
		if err := games.Delete(key); err != nil {
			return err
		}
	}
}

// each visits every room, with the error of one that cannot be read.
func (s store) each(visit func(id string, g storedRoom, err error)) error {
	return s.db.View(func(tx *bbolt.Tx) error {
		return tx.Bucket(roomsBucket).ForEach(func(id, data []byte) error {
			g, err := unseal[storedRoom](string(id), data)
			visit(string(id), g, err)
			return nil
		})
	})
}
