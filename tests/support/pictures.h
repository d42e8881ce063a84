#pragma once

#include <QImage>

/// Compares what the program paints with the pictures that are kept in the repository.
namespace Pictures {

/// Whether scripts/pictures is running, which replaces the kept pictures.
bool areBeingAccepted();

/// Where failures and the frames of the animation are left.
QString outputFolder();

/// Fails the test if the two look different. It then leaves both, and their difference, in files
/// that begin with `name`.
void compare(const QImage &actual, const QImage &expected, const QString &name);

/// The same, against the file at `path` from the project's root.
void verify(const QImage &actual, const QString &path);

/// Pictures of one size, side by side in rows of two.
QImage sheetOf(const QList<QImage> &pictures);

} // namespace Pictures
