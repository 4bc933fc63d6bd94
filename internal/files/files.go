// Package files reads and saves the files that users name.
package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/go-parlor/parlor/internal/text"
)

// Read returns the bytes of a file. One that is too long for Parlor's readers
// is refused without being read to its end. So is an empty one, which a failed
// export leaves, and which would load as a new game.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", failure("read", path, err)
	}
	defer file.Close() //nolint:errcheck // it is only read
	data, err := ReadAll(file)
	if err == nil && data == "" {
		err = errors.New("it is empty")
	}
	if err != nil {
		return "", failure("read", path, err)
	}
	return data, nil
}

// ReadAll returns the rest of a stream, within the same limit as [Read].
func ReadAll(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, text.MaxBytes+1))
	if err = errors.Join(err, text.CheckSize(len(data))); err != nil {
		return "", err
	}
	return string(data), nil
}

// Save writes a file atomically: whatever happens, it holds its old contents or
// all of the new. An old file keeps its permissions, and a link is followed.
// What is not a regular file, such as a pipe, is written in place.
//
// The old file is kept as a backup, unless it is empty, the same as the new, or
// superseded. The caller shows the user [Saver.Report].
func (s *Saver) Save(path, contents string) error {
	if err := s.save(path, contents); err != nil {
		return failure("save", path, err)
	}
	return nil
}

func (s *Saver) save(path, contents string) error {
	old, err := os.Stat(path)
	if err != nil {
		return s.replace(path, contents, nil)
	}
	if !old.Mode().IsRegular() {
		return os.WriteFile(path, []byte(contents), 0o666)
	}
	if old.Mode().Perm()&0o222 == 0 {
		return fs.ErrPermission // a rename would replace even a read-only file
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	return s.replace(path, contents, old)
}

func (s *Saver) replace(path, contents string, old fs.FileInfo) error {
	// Not os.CreateTemp, whose files ignore the umask.
	name := filepath.Join(filepath.Dir(path), ".parlor-"+rand.Text())
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if old != nil {
		err = temp.Chmod(old.Mode().Perm())
	}
	if err == nil {
		_, err = temp.WriteString(contents)
	}
	rename := os.Rename
	if s.wouldLose(path, contents) {
		rename = s.renameKeeping
	}
	if err = errors.Join(err, temp.Sync(), temp.Close()); err == nil {
		err = rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name) // the first error is the one to report
	}
	return err
}

// failure names the user's file, and not the system call or a temporary file.
func failure(verb, path string, err error) error {
	if len(path) > 255 {
		path = text.Quote(path)
	}
	return fmt.Errorf("cannot %s %s: %w", verb, path, cause(err))
}

// cause strips an error of its system call and paths.
func cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}
