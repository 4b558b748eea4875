module example.com/quest

go 1.26
