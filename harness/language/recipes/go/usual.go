// Building this leaves the packages that solutions usually import in the cache.
package main

import (
	_ "bufio"
	_ "container/heap"
	_ "container/list"
	_ "encoding/binary"
	_ "fmt"
	_ "math/big"
	_ "sort"
	_ "strings"
)

func main() {}
