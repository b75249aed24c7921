// The channel of an exported function, which runs as a program that reads and writes lines of text.

package main

import (
	umpireBufio "bufio"
	umpireJSON "encoding/json"
	umpireOS "os"
	umpireStrconv "strconv"
	umpireStrings "strings"
)

var (
	umpireInput, umpireOutput = umpireBufio.NewReader(umpireOS.Stdin), umpireOS.Stdout
	// What was read and not yet taken. An array is its length, and then its items.
	umpireUnread   []interface{}
	umpireHasCalls bool
	umpireWords    []byte
	umpireIsBare   bool
	// How many items each open array still lacks.
	umpireLacking []int
)

func umpireNextLine() string {
	line, err := umpireInput.ReadString('\n')
	if err != nil && line == "" {
		umpireOS.Exit(0)
	}
	return umpireStrings.TrimSuffix(line, "\n")
}

func umpireParsed(line string) (value interface{}) {
	decoder := umpireJSON.NewDecoder(umpireStrings.NewReader(line))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		panic(err)
	}
	return value
}

func umpireQueue(value interface{}) {
	items, isArray := value.([]interface{})
	if isArray {
		value = umpireJSON.Number(umpireStrconv.Itoa(len(items)))
	}
	umpireUnread = append(umpireUnread, value)
	for _, item := range items {
		umpireQueue(item)
	}
}

func umpireExpect(kind string, _ int, alone bool) {
	if umpireHasCalls {
		return
	}
	if line := umpireNextLine(); kind == "string" && (alone || !umpireStrings.HasPrefix(line, `"`)) {
		umpireQueue(line)
	} else {
		umpireQueue(umpireParsed(line))
	}
}

// umpireExpectCalls reads the line that holds the arguments of all a class's calls.
func umpireExpectCalls() {
	umpireHasCalls = true
	for _, call := range umpireParsed(umpireNextLine()).([]interface{}) {
		for _, argument := range call.([]interface{}) {
			umpireQueue(argument)
		}
	}
}

func umpireTake() (value interface{}) {
	value, umpireUnread = umpireUnread[0], umpireUnread[1:]
	return value
}

func umpireGetLong() int64 {
	value := umpireTake()
	if value == nil {
		return umpireNoChild
	}
	number, _ := value.(umpireJSON.Number).Int64()
	return number
}

func umpireGetReal() float64 {
	number, _ := umpireTake().(umpireJSON.Number).Float64()
	return number
}

func umpireGetCount() int   { return int(umpireGetLong()) }
func umpireGetFlag() bool   { return umpireTake().(bool) }
func umpireGetText() string { return umpireTake().(string) }

// umpireWrite writes a value, or the start of an array of that many items.
func umpireWrite(word string, items int) {
	if len(umpireLacking) == 0 && len(umpireWords) > 0 {
		umpireWords = append(umpireWords, ' ')
	}
	if umpireIsBare {
		word, umpireIsBare = "(not a string) "+word, false
	}
	umpireWords = append(umpireWords, word...)
	if items > 0 {
		umpireLacking = append(umpireLacking, items)
		return
	}
	for last := len(umpireLacking) - 1; last >= 0; last-- {
		if umpireLacking[last]--; umpireLacking[last] > 0 {
			umpireWords = append(umpireWords, ',')
			return
		}
		umpireWords, umpireLacking = append(umpireWords, ']'), umpireLacking[:last]
	}
}

func umpirePutTag(tag byte) {
	umpireWrite(map[byte]string{'n': "null", 't': "true", 'f': "false"}[tag], 0)
}

func umpirePutCount(count int) {
	if count == 0 {
		umpireWrite("[]", 0)
	} else {
		umpireWrite("[", count)
	}
}

func umpirePutLong(value int64)   { umpireWrite(umpireStrconv.FormatInt(value, 10), 0) }
func umpirePutReal(value float64) { umpireWrite(umpireStrconv.FormatFloat(value, 'f', -1, 64), 0) }

func umpirePutText(tag byte, text string) {
	if tag == 's' && umpireIsBare {
		umpireIsBare = false
	} else if tag == 's' {
		var quoted umpireStrings.Builder
		encoder := umpireJSON.NewEncoder(&quoted)
		encoder.SetEscapeHTML(false)
		encoder.Encode(text)
		text = umpireStrings.TrimSuffix(quoted.String(), "\n")
	}
	umpireWrite(text, 0)
}

var umpireResultPrefix string
var umpireReturnsString bool

func umpireBeginQuestion(_ int, isBare bool) { umpireWords, umpireIsBare = []byte("?"), isBare }

func umpireAsk() {
	umpireOutput.Write(append(umpireWords, '\n'))
	umpireWords, umpireIsBare = []byte(umpireResultPrefix), umpireReturnsString
}

func umpireServe(fits bool, resultPrefix string, returnsString bool, call func()) {
	if !fits {
		panic("the solution does not have the problem's signature")
	}
	umpireOS.Stdout = umpireOS.Stderr
	umpireResultPrefix, umpireReturnsString = resultPrefix, returnsString
	umpireWords, umpireIsBare = []byte(resultPrefix), returnsString
	call()
	umpireAsk()
	umpireOS.Exit(0)
}
