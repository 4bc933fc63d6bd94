package files

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

type digest = [sha256.Size]byte

// Saver saves files, and keeps what it replaces as FILE.~1~, FILE.~2~ and so on,
// as mv --backup=numbered does. The zero Saver is ready to use.
type Saver struct {
	superseded map[digest]bool
	// highest is the last backup's number, by folder and file. Each folder is
	// listed once, since a match may replace thousands of files in it.
	highest map[string]map[string]int

	kept            int // backups since the last Report
	example, backup string
}

// Supersede says that later saves carry on from these contents, so a file that
// holds exactly them needs no backup.
func (s *Saver) Supersede(contents string) {
	if s.superseded == nil {
		s.superseded = map[digest]bool{}
	}
	s.superseded[sha256.Sum256([]byte(contents))] = true
}

// Report returns a line that tells the user of the backups made since the last
// call, or nothing if there were none.
func (s *Saver) Report() string {
	kept := s.kept
	s.kept = 0
	switch kept {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("Kept the old %s as %s.\n", s.example, s.backup)
	}
	return fmt.Sprintf("Kept %d old files as numbered backups, such as %s.\n", kept, s.backup)
}

// wouldLose reports whether a save of the contents would destroy something.
func (s *Saver) wouldLose(path, contents string) bool {
	if _, err := os.Lstat(path); err != nil {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close() //nolint:errcheck // it is only read
	hash := sha256.New()
	size, err := io.Copy(hash, file)
	old := digest(hash.Sum(nil))
	return err != nil || size > 0 && old != sha256.Sum256([]byte(contents)) && !s.superseded[old]
}

// renameKeeping is os.Rename, with a backup of what is at path.
func (s *Saver) renameKeeping(temp, path string) error {
	backup := s.nextBackup(path)
	// With a hard link, path is never missing.
	err := os.Link(path, backup)
	for errors.Is(err, fs.ErrExist) {
		backup = s.nextBackup(path)
		err = os.Link(path, backup)
	}
	undo := func() error { return os.Remove(backup) }
	if err != nil { // some file systems have no links
		if err := os.Rename(path, backup); err != nil {
			return fmt.Errorf("the old file cannot be kept: %w", cause(err))
		}
		undo = func() error { return os.Rename(backup, path) }
	}
	if err := os.Rename(temp, path); err != nil {
		return errors.Join(err, undo())
	}
	s.kept++
	if s.kept == 1 {
		s.example, s.backup = path, backup
	}
	return nil
}

// nextBackup returns a free name, numbered above the file's other backups.
func (s *Saver) nextBackup(path string) string {
	folder, name := filepath.Dir(path), filepath.Base(path)
	if s.highest == nil {
		s.highest = map[string]map[string]int{}
	}
	if s.highest[folder] == nil {
		s.highest[folder] = highestBackups(folder)
	}
	for {
		s.highest[folder][name]++
		backup := fmt.Sprintf("%s.~%d~", path, s.highest[folder][name])
		if _, err := os.Lstat(backup); err != nil {
			return backup
		}
	}
}

var backupName = regexp.MustCompile(`^(.+)\.~([1-9]\d{0,8})~$`)

func highestBackups(folder string) map[string]int {
	highest := map[string]int{}
	entries, _ := os.ReadDir(folder) // without a list, the first free number will do
	for _, entry := range entries {
		if parts := backupName.FindStringSubmatch(entry.Name()); parts != nil {
			number, _ := strconv.Atoi(parts[2])
			highest[parts[1]] = max(highest[parts[1]], number)
		}
	}
	return highest
}
