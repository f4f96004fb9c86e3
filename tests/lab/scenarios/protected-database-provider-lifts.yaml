# It was protected by hand. With applyImmediately, and no protection in the state, the provider turns that off.
uses: [network, database]
outside: [{call: rds.modify_db_instance, with: {DBInstanceIdentifier: "<<db.identifier>>", DeletionProtection: true}}]
change: {db: null}
outcome: succeeds
warns: data-loss
