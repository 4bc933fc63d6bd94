package rooms

import (
	"errors"
	"fmt"
	"log"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

var roomsBucket = []byte("rooms")

// store keeps each room's game as JSON under the room's id. When a write
// returns, it is on the disk.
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
		_, err := tx.CreateBucketIfNotExists(roomsBucket)
		return err
	})
	if err != nil {
		return store{}, errors.Join(err, db.Close())
	}
	return store{db}, nil
}

func (s store) put(id string, g storedRoom) error {
	data, err := encodeRoom(id, g)
	if err != nil {
		return err
	}
	return s.db.Batch(func(tx *bbolt.Tx) error { return tx.Bucket(roomsBucket).Put([]byte(id), data) })
}

func (s store) remove(ids []string) error {
	return s.db.Update(func(tx *bbolt.Tx) (err error) {
		for _, id := range ids {
			err = errors.Join(err, tx.Bucket(roomsBucket).Delete([]byte(id)))
		}
		return err
	})
}

// each visits every room, with the error of one that cannot be read.
func (s store) each(visit func(id string, g storedRoom, err error)) error {
	return s.db.View(func(tx *bbolt.Tx) error {
		return tx.Bucket(roomsBucket).ForEach(func(id, data []byte) error {
			g, err := decodeRoom(string(id), data)
			visit(string(id), g, err)
			return nil
		})
	})
}
