package rooms

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"slices"
)

// This file checks the pages of a bbolt file, in version 2 of its format. bbolt
// trusts them, and damage makes it panic, fault or loop. Its own Tx.Check does
// the same, in a goroutine where nothing can recover from a fault.

// header starts every page.
type header struct {
	ID       uint64
	Kind     uint16
	Count    uint16 // of elements
	Overflow uint32 // how many more pages it runs on for
}

const (
	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	headerSize  = 16
	elementSize = 16
	bucketSize  = 16 // a root page and a sequence number
	metaPages   = 2
)

// meta is page 0 or page 1. Commits write them in turn.
type meta struct {
	_        header
	_        [4]uint32 // magic number, version, page size, flags
	Root     uint64
	_        uint64
	Freelist uint64
	Pages    uint64
	Commit   uint64
	Checksum uint64
}

// Elements point to their key, and in a leaf the value follows the key.
type (
	branchElement struct {
		Offset, KeySize uint32
		Child           uint64
	}
	leafElement struct{ IsBucket, Offset, KeySize, ValueSize uint32 }
)

// pageChecker walks the pages of the last commit.
type pageChecker struct {
	file     io.ReaderAt
	pageSize uint64
	claimed  []bool // by page: each must be in use, or free, exactly once
}

// checkPages returns an error if bbolt cannot safely use a file. If one meta page
// is damaged bbolt uses the other, which may be a commit behind: that is lostMeta.
func checkPages(file io.ReaderAt, size, pageSize uint64) (lostMeta bool, err error) {
	c := pageChecker{file: file, pageSize: pageSize}
	var last meta
	for id := range uint64(metaPages) {
		if m, ok := c.readMeta(id); !ok {
			lostMeta = true
		} else if m.Commit >= last.Commit {
			last = m
		}
	}
	if last.Pages > size/pageSize {
		return false, fmt.Errorf("it is cut short, at %d bytes of %d", size, last.Pages*pageSize)
	}
	c.claimed = make([]bool, last.Pages)
	if _, err := c.checkTree(last.Root); err != nil {
		return false, err
	}
	if last.Freelist == math.MaxUint64 { // bbolt's repair tool drops the list, and Open rebuilds it
		return lostMeta, nil
	}
	if err := c.checkFreelist(last.Freelist); err != nil {
		return false, err
	}
	if i := slices.Index(c.claimed[metaPages:], false); i >= 0 {
		return false, fmt.Errorf("page %d is neither in use nor free", metaPages+i)
	}
	return lostMeta, nil
}

func (c *pageChecker) readMeta(id uint64) (m meta, ok bool) {
	data, err := c.read(id, 1)
	if err != nil || !unpack(data, &m) {
		return m, false
	}
	sum := fnv.New64a()
	sum.Write(data[headerSize : binary.Size(m)-binary.Size(m.Checksum)])
	return m, sum.Sum64() == m.Checksum
}

func (c *pageChecker) read(id, pages uint64) ([]byte, error) {
	data := make([]byte, pages*c.pageSize)
	_, err := c.file.ReadAt(data, int64(id*c.pageSize))
	return data, err
}

func (c *pageChecker) claim(id uint64) bool {
	if id < metaPages || id >= uint64(len(c.claimed)) || c.claimed[id] {
		return false
	}
	c.claimed[id] = true
	return true
}

// claimPage claims a page and its overflow, and returns them.
func (c *pageChecker) claimPage(id uint64) (h header, data []byte, err error) {
	if !c.claim(id) {
		return h, nil, errors.New("a link between its pages is damaged")
	}
	if data, err = c.read(id, 1); err != nil {
		return h, nil, err
	}
	if !unpack(data, &h) || h.ID != id {
		return h, nil, damagedPage(id)
	}
	for i := range uint64(h.Overflow) {
		if !c.claim(id + 1 + i) {
			return h, nil, damagedPage(id)
		}
	}
	data, err = c.read(id, 1+uint64(h.Overflow))
	return h, data, err
}

func (c *pageChecker) checkFreelist(id uint64) error {
	h, data, err := c.claimPage(id)
	if err != nil {
		return err
	}
	count, list := uint64(h.Count), data[headerSize:]
	if count == math.MaxUint16 { // a longer list starts with its length
		count, list = binary.NativeEndian.Uint64(list), list[8:]
	}
	if h.Kind != freelistPage || count > uint64(len(list)/8) {
		return damagedPage(id)
	}
	for i := range count {
		if !c.claim(binary.NativeEndian.Uint64(list[8*i:])) {
			return damagedPage(id)
		}
	}
	return nil
}

// checkTree checks a page and all below it, and returns their keys.
func (c *pageChecker) checkTree(id uint64) (keys [][]byte, err error) {
	h, data, err := c.claimPage(id)
	switch {
	case err != nil:
		return nil, err
	case h.Kind == branchPage && h.Count > 0:
		keys, err = c.checkBranch(id, h, data)
	default:
		keys, _, err = c.checkLeaf(id, data)
	}
	return keys, err
}

func (c *pageChecker) checkBranch(id uint64, h header, data []byte) (keys [][]byte, err error) {
	elements := make([]branchElement, h.Count)
	if !unpack(data[headerSize:], elements) {
		return nil, damagedPage(id)
	}
	for i, e := range elements {
		below, err := c.checkTree(e.Child)
		if err != nil {
			return nil, err
		}
		start := elementAt(i) + uint64(e.Offset)
		end := start + uint64(e.KeySize)
		if end > uint64(len(data)) || len(below) == 0 || !bytes.Equal(data[start:end], below[0]) || !follows(keys, below[0]) {
			return nil, damagedPage(id)
		}
		keys = append(keys, below...)
	}
	return keys, nil
}

// checkLeaf returns a leaf's keys, and how many of its bytes are in use.
func (c *pageChecker) checkLeaf(id uint64, data []byte) (keys [][]byte, used uint64, err error) {
	var h header
	if !unpack(data, &h) || h.Kind != leafPage {
		return nil, 0, damagedPage(id)
	}
	elements := make([]leafElement, h.Count)
	if !unpack(data[headerSize:], elements) {
		return nil, 0, damagedPage(id)
	}
	// Keys and values follow the elements with no gap, so a wrong count or size shows.
	used = elementAt(len(elements))
	for i, e := range elements {
		start := elementAt(i) + uint64(e.Offset)
		middle := start + uint64(e.KeySize)
		end := middle + uint64(e.ValueSize)
		if start != used || e.KeySize == 0 || end > uint64(len(data)) || e.IsBucket > 1 || !follows(keys, data[start:middle]) {
			return nil, 0, damagedPage(id)
		}
		if e.IsBucket == 1 {
			if err := c.checkBucket(id, data[middle:end]); err != nil {
				return nil, 0, err
			}
		}
		keys, used = append(keys, bytes.Clone(data[start:middle])), end
	}
	return keys, used, nil
}

// checkBucket checks a value of page id that is a bucket. A small one has no
// root page, and holds its leaf inline.
func (c *pageChecker) checkBucket(id uint64, value []byte) error {
	if len(value) < bucketSize {
		return damagedPage(id)
	}
	if root := binary.NativeEndian.Uint64(value); root != 0 {
		keys, err := c.checkTree(root)
		if err == nil && len(keys) == 0 {
			return damagedPage(root)
		}
		return err
	}
	_, used, err := c.checkLeaf(id, value[bucketSize:])
	if err == nil && used != uint64(len(value)-bucketSize) {
		return damagedPage(id)
	}
	return err
}

func elementAt(i int) uint64 { return headerSize + uint64(i)*elementSize }

func follows(keys [][]byte, next []byte) bool {
	return len(keys) == 0 || bytes.Compare(keys[len(keys)-1], next) < 0
}

func unpack[T any](data []byte, into T) bool {
	_, err := binary.Decode(data, binary.NativeEndian, into)
	return err == nil
}

func damagedPage(id uint64) error { return fmt.Errorf("page %d is damaged", id) }
