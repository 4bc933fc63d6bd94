package rooms

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// inspect reads a file before anything writes to it. It refuses one that is
// damaged or is not the arcade's, and warns if rooms may have been lost from one
// that can be used.
func inspect(path string, warnings *log.Logger) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not a file")
	case info.Size() == 0:
		warnings.Printf("%s is empty: any rooms that it held are lost", path)
		return nil
	case info.Size() < minFileSize:
		return fmt.Errorf("%w: it has only %d bytes", bolterrors.ErrInvalid, info.Size())
	}
	// Read-only, bbolt takes the lock and looks at nothing but the meta pages.
	db, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, Timeout: lockTimeout})
	if errors.Is(err, bolterrors.ErrChecksum) {
		return invalid(err)
	} else if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // it is only read
	lostMeta, err := checkFile(db)
	if err != nil {
		return invalid(err)
	}
	if err := db.View(checkOwner); err != nil {
		return invalid(err)
	}
	if lostMeta {
		warnings.Printf("%s has a damaged meta page: the last change, such as a move or a new room, may be lost", path)
	}
	return nil
}

const minFileSize = metaPages * 4096

func invalid(cause error) error { return fmt.Errorf("%w: %w", bolterrors.ErrInvalid, cause) }

func checkFile(db *bbolt.DB) (lostMeta bool, err error) {
	file, err := os.Open(db.Path())
	if err != nil {
		return false, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	info, err := file.Stat()
	if err != nil {
		return false, err
	}
	return checkPages(file, uint64(info.Size()), uint64(db.Info().PageSize))
}

// checkOwner accepts a database that has rooms, or has never had a commit.
func checkOwner(tx *bbolt.Tx) error {
	if tx.Bucket(roomsBucket) == nil && tx.ID() >= metaPages {
		return errors.New("it is damaged, or is another program's")
	}
	return nil
}
