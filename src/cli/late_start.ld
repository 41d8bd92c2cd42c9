/* Moves the static initialisers of flags.cpp, which are CLI11's and iostream's, out of start-up.
   They take as long as solving a real input, and `donut FILE` needs none. flags.cpp runs them. */
SECTIONS {
  .late_init_array : ALIGN(8) {
    late_init_start = .;
    KEEP(*donut_flags.dir*(.init_array))
    late_init_end = .;
  }
}
INSERT BEFORE .init_array;
