package rooms

import "go.etcd.io/bbolt"

// DB lets a test break the store.
func (s *Server) DB() *bbolt.DB { return s.store.db }

// Thinkers lets a test take the places of one level's bots.
func (s *Server) Thinkers(level string) chan struct{} { return s.thinkers[level] }
