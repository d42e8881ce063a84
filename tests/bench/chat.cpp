// bench-chat DAYS NAME...: prints a made-up chat with their results on the last days' bridges.

#include "model/match/bridgecode.h"
#include "tests/support/games.h"

#include <QCoreApplication>
#include <QRandomGenerator>

#include <iostream>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QDate today = dateInKorea(QDateTime::currentDateTimeUtc());
    QRandomGenerator random(1);
    for (int back = 0; back < arguments.value(1).toInt(); ++back) {
        for (const QString &name : arguments.mid(2)) {
            if (back == 0 || random.bounded(6) > 0)
                std::cout << sharedWin(name, BridgeCode::daily(today.addDays(-back)),
                                       random.bounded(4))
                                 .toStdString();
        }
    }
    return 0;
}
