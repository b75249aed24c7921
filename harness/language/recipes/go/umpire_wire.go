// The channel to umpire, in typed frames. It is always in a package of its own.

package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"os"
)

const header = 5

var (
	input  = bufio.NewReaderSize(os.NewFile(3, "calls"), 1<<16)
	output = os.NewFile(4, "results")
	unsent = make([]byte, header)
	word   [8]byte
	order  = binary.LittleEndian
)

func fill(bytes []byte) []byte {
	if _, err := io.ReadFull(input, bytes); err != nil {
		os.Exit(0)
	}
	return bytes
}

func receive() byte { return fill(word[:header])[0] }

func send(kind byte) {
	unsent[0] = kind
	order.PutUint32(unsent[1:], uint32(len(unsent)-header))
	if _, err := output.Write(unsent); err != nil {
		os.Exit(0)
	}
	unsent = unsent[:header]
}

func putNumber(tag byte, bits uint64, size int) {
	if len(unsent) > 1<<16 {
		send('+')
	}
	order.PutUint64(word[:], bits)
	unsent = append(append(unsent, tag), word[:size]...)
}

// umpireExpect skips the longest row at each level, which Go does not need.
func umpireExpect(_ string, depth int, _ bool) {
	for level := 1; level < depth; level++ {
		umpireGetCount()
	}
}

func umpireExpectCalls()     {}
func umpireGetCount() int    { return int(order.Uint32(fill(word[:4]))) }
func umpireGetLong() int64   { return int64(order.Uint64(fill(word[:]))) }
func umpireGetReal() float64 { return math.Float64frombits(order.Uint64(fill(word[:]))) }
func umpireGetFlag() bool    { return fill(word[:1])[0] != 0 }
func umpireGetText() string  { return string(fill(make([]byte, umpireGetCount()))) }

func umpirePutTag(tag byte)       { putNumber(tag, 0, 0) }
func umpirePutCount(count int)    { putNumber('a', uint64(count), 4) }
func umpirePutLong(value int64)   { putNumber('i', uint64(value), 8) }
func umpirePutReal(value float64) { putNumber('d', math.Float64bits(value), 8) }

func umpirePutText(tag byte, text string) {
	putNumber(tag, uint64(len(text)), 4)
	unsent = append(unsent, text...)
}

func umpireBeginQuestion(callback int, _ bool) { umpirePutLong(int64(callback)) }

func umpireAsk() {
	send('Q')
	if receive() != 'r' {
		send('F')
		os.Exit(0)
	}
}

// umpireServe does not return. Go cannot put its globals back, so a solution that has any is sent one call.
func umpireServe(fits bool, _ string, _ bool, call func()) {
	if !fits {
		unsent = append(unsent, "wrong_signature"...)
		send('C')
		os.Exit(0)
	}
	send('L')
	for isReused := os.Getenv("UMPIRE_REUSE") != "none"; ; {
		receive()
		call()
		send('R')
		if !isReused {
			os.Exit(0)
		}
	}
}
