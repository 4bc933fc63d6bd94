package ui

// Question is asked before something that is hard to take back.
type Question struct {
	Text string `json:"text"`
	Yes  string `json:"yes"` // what to call the button that agrees
}

type question struct {
	Question
	action func()
}

// confirm asks a question, and acts if the answer is yes.
func (s *Screen) confirm(text, yes string, action func()) {
	s.question = &question{Question: Question{Text: text, Yes: yes}, action: action}
}

// answer ignores all other keys, so that the one which raised the question cannot settle it.
func (s *Screen) answer(key string) {
	asked := s.question
	switch key {
	case "y":
		s.question = nil
		asked.action()
	case "n", "esc":
		s.question = nil
	}
}
