package roomstest

import (
	"bytes"
	"context"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// Fault is what a [Proxy] does to a request.
type Fault int

// The faults.
const (
	None        Fault = iota
	DropRequest       // the server never sees it
	DropReply         // the server carries it out, and the reply breaks off
	Delay             // the reply comes late
	Hang              // the server carries it out, and no reply ever comes
	Stall             // the reply stops halfway, and stays open
	Repeat            // the server gets it twice and the client the second reply, or each live message twice
	Unavailable       // a gateway answers 503 in the server's place
)

const delay = 50 * time.Millisecond

// Proxy stands on loopback between a client and a server, as a bad network.
type Proxy struct {
	URL string

	upstream string
	client   *http.Client
	ctx      context.Context

	mu     sync.Mutex
	choose func(*http.Request) Fault
	freeze chan struct{} // closed to silence the live connections that are open
}

// NewProxy starts a proxy of a server's URL, with no faults, that lasts as long as a test.
func NewProxy(t testing.TB, upstream string) *Proxy {
	p := &Proxy{
		upstream: strings.TrimSuffix(upstream, "/"),
		client:   &http.Client{Transport: &http.Transport{}},
		ctx:      t.Context(),
		freeze:   make(chan struct{}),
	}
	p.Always(None)
	server := httptest.NewServer(p)
	t.Cleanup(server.Close)
	t.Cleanup(p.client.CloseIdleConnections)
	p.URL = server.URL
	return p
}

// Choose sets the function that picks each request's fault. It is called for one request at a time.
func (p *Proxy) Choose(choose func(*http.Request) Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.choose = choose
}

// Always gives every request the same fault.
func (p *Proxy) Always(fault Fault) { p.Choose(func(*http.Request) Fault { return fault }) }

// Freeze makes the live connections that are open fall silent, without closing. New ones work.
func (p *Proxy) Freeze() {
	p.mu.Lock()
	defer p.mu.Unlock()
	close(p.freeze)
	p.freeze = make(chan struct{})
}

// ServeHTTP implements [http.Handler].
func (p *Proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	fault, frozen := p.choose(r), p.freeze
	p.mu.Unlock()
	switch {
	case fault == Unavailable:
		http.Error(w, "<h1>Service Unavailable</h1>", http.StatusServiceUnavailable)
	case fault == DropRequest:
		breakOff(w)
	case r.Header.Get("Upgrade") != "":
		p.relay(w, r, fault, frozen)
	default:
		p.answer(w, r, fault)
	}
}

// breakOff starts a reply before it hangs up, or a browser would repeat the request by itself.
func breakOff(w http.ResponseWriter) {
	w.Header().Set("Content-Length", "1")
	_ = http.NewResponseController(w).Flush()
	panic(http.ErrAbortHandler)
}

func (p *Proxy) answer(w http.ResponseWriter, r *http.Request, fault Fault) {
	body, _ := io.ReadAll(r.Body) // a request that is cut short is passed on so
	reply, err := p.forward(r, body)
	if fault == Repeat {
		reply, err = p.forward(r, body)
	}
	switch {
	case err != nil, fault == DropReply:
		breakOff(w)
	case fault == Hang:
		p.outwait(r)
	case fault == Delay:
		time.Sleep(delay)
	}
	maps.Copy(w.Header(), reply.header)
	w.Header().Set("Content-Length", strconv.Itoa(len(reply.body)))
	w.WriteHeader(reply.status)
	if fault == Stall {
		_, _ = w.Write(reply.body[:len(reply.body)/2])
		_ = http.NewResponseController(w).Flush()
		p.outwait(r)
	}
	_, _ = w.Write(reply.body)
}

// outwait holds a request until its client gives up.
func (p *Proxy) outwait(r *http.Request) {
	select {
	case <-r.Context().Done():
	case <-p.ctx.Done():
	}
	panic(http.ErrAbortHandler)
}

type reply struct {
	status int
	header http.Header
	body   []byte
}

func (p *Proxy) forward(r *http.Request, body []byte) (reply, error) {
	request, err := http.NewRequestWithContext(p.ctx, r.Method, p.upstream+r.URL.RequestURI(), bytes.NewReader(body))
	if err != nil {
		return reply{}, err
	}
	request.Header, request.Host = r.Header.Clone(), r.Host
	request.Header.Del("If-None-Match") // so that every reply has a body to spoil
	response, err := p.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close() //nolint:errcheck // it is only read
	data, err := io.ReadAll(response.Body)
	return reply{status: response.StatusCode, header: response.Header, body: data}, err
}

// relay joins a live connection to the server, until either end closes it.
func (p *Proxy) relay(w http.ResponseWriter, r *http.Request, fault Fault, frozen <-chan struct{}) {
	server, _, err := websocket.Dial(p.ctx, p.upstream+r.URL.RequestURI(), &websocket.DialOptions{HTTPClient: p.client})
	if err != nil {
		breakOff(w)
	}
	defer server.CloseNow() //nolint:errcheck // nothing is left to say
	server.SetReadLimit(-1)
	client, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	copies := 1
	if fault == Repeat {
		copies = 2
	}
	go p.pump(server, client, copies, frozen)
	p.pump(client, server, 1, nil)
}

// pump passes messages one way, and then the closing, unless it has been frozen.
func (p *Proxy) pump(from, to *websocket.Conn, copies int, frozen <-chan struct{}) {
	for {
		kind, message, err := from.Read(p.ctx)
		select {
		case <-frozen:
			return
		default:
		}
		if err != nil {
			_ = to.Close(max(websocket.CloseStatus(err), websocket.StatusNormalClosure), "closed at the other end")
			return
		}
		for range copies {
			_ = to.Write(p.ctx, kind, message) // a failure shows at the other pump
		}
	}
}
