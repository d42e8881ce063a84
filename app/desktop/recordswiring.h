#pragma once

class ArchiveController;
class GameController;
class MainWindow;
class RecordsController;

/// Connects the records page, its dialogs and the review.
void wireRecords(MainWindow *window, RecordsController *records, ArchiveController *saved,
                 GameController *controller);
