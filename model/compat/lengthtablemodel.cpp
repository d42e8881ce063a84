#include "model/compat/lengthtablemodel.h"

#include <array>

BRIDGE_BEGIN_KEPT

using namespace Qt::StringLiterals;

namespace {

std::optional<double> figureOf(const LengthRecord &record, int column)
{
    const std::array<std::optional<double>, LengthTableModel::ColumnCount> figures = {
        record.length,         record.games,          record.wins,
        record.perfectShare(), record.attemptsPerWin, record.expectedAttempts()};
    return figures.at(column);
}

QString figureText(std::optional<double> figure, int column)
{
    if (!figure)
        return u"–"_s;
    if (column == LengthTableModel::PerfectShare)
        return QString::number(qRound(100 * *figure)) + u'%';
    return QString::number(*figure, 'f', column < LengthTableModel::Attempts ? 0 : 1);
}

} // namespace

void LengthTableModel::setRecords(const QList<LengthRecord> &records)
{
    beginResetModel();
    m_records = records;
    endResetModel();
}

void LengthTableModel::retranslate()
{
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
}

int LengthTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_records.size());
}

int LengthTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LengthTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const std::optional<double> figure = figureOf(m_records.at(index.row()), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return figureText(figure, index.column());
    case Qt::TextAlignmentRole:
        return Qt::AlignCenter;
    case NumberRole:
        return figure ? QVariant(*figure) : QVariant();
    default:
        return {};
    }
}

QVariant LengthTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    const QStringList headings = {tr("Length"),  tr("Games"),    tr("Wins"),
                                  tr("Perfect"), tr("Attempts"), tr("With no slips")};
    return headings.value(section);
}

BRIDGE_END_KEPT

#include "moc_lengthtablemodel.cpp"
