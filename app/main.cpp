#include "app/query.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return yendor::app::serveQueries(std::cin, std::cout);
}
