// Where an item is in a texture that is read as an array (render/stock.h).
ivec2 table_place(int index) { return ivec2(index & 2047, index >> 11); }
