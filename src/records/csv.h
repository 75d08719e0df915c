// The books and the scores, for a spreadsheet.
#pragma once

#include "records/books.h"
#include "records/scores.h"

void csv_print_books(const Books *books, FILE *stream);
void csv_print_scores(const Scores *scores, FILE *stream);
