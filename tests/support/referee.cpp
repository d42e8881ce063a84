#include "tests/support/referee.h"

#include <QStringList>

Referee Referee::random(QRandomGenerator &random)
{
    QString bridge(random.bounded(3, 21), 'U');
    for (QChar &lane : bridge)
        lane = random.bounded(2) == 0 ? 'U' : 'D';
    return {bridge};
}

bool Referee::play(QChar letter)
{
    if (over() || !QString(fallen() ? "RQ" : "UD").contains(letter))
        return false;
    if (letter == 'Q') {
        gaveUp = true;
    } else if (letter == 'R') {
        path.clear();
        ++attempts;
    } else {
        path += letter;
        if (fallen())
            ++(path.size() > farthest ? luck : slips);
        farthest = std::max(farthest, path.size());
    }
    return true;
}

QChar Referee::suggest(QRandomGenerator &random) const
{
    if (over() || random.bounded(5) == 0)
        return QString("UDRQ").at(random.bounded(4));
    return fallen() ? QChar('R') : bridge.at(path.size());
}

QString Referee::row(QChar lane) const
{
    QString marks(bridge.size(), ' ');
    for (int column = 0; column < path.size(); ++column) {
        if (path[column] == lane)
            marks[column] = bridge[column] == lane ? 'O' : 'X';
    }
    return marks;
}

QString Referee::map() const
{
    const auto line = [this](QChar lane) -> QString {
        return "[ " + row(lane).first(path.size()).split("", Qt::SkipEmptyParts).join(" | ") + " ]";
    };
    return line('U') + '\n' + line('D');
}
